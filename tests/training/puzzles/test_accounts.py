from datetime import timedelta

import pytest

from accounts import actions as accounts
from accounts.actions.cleaning import forget_idle_guests
from accounts.actions.guests import merge_guest
from accounts.actions.privacy import gather_data
from accounts.models import User
from games.training.puzzles.models import Attempt
from games.training.puzzles.selectors import streak_of
from tests.training.puzzles.solving import BEST, WORST, solve


@pytest.fixture
def guest(db):
    return User.objects.create_guest("Ned")


def test_a_guests_days_join_the_accounts_in_one_streak(at, anne, guest):
    for day, players in enumerate([[anne], [guest], [anne, guest], [guest]], 1):
        at(f"03-0{day} 12:00")
        for player in players:
            solve(player)
    merge_guest(guest, anne)
    assert streak_of(anne.pk) == (4, 4)
    assert not guest.daily_attempts.exists()


@pytest.mark.parametrize("guest_first", [True, False])
def test_on_a_date_that_both_played_the_earlier_choices_stand(at, anne, guest, guest_first):
    first, second = (guest, anne) if guest_first else (anne, guest)
    begun = solve(first, choices=WORST[:2])
    at("03-01 13:00")
    solve(second)
    merge_guest(guest, anne)
    kept = anne.daily_attempts.get()
    assert (kept.choices, kept.scores) == (WORST[:2] + BEST[2:], [*begun.scores, 100, 100, 100])
    assert streak_of(anne.pk) == (1, 1)


def test_a_guest_in_another_zone_mends_no_streak(at, anne, guest):
    solve(anne)
    at("03-03 01:00")
    solve(guest, "America/Los_Angeles")
    merge_guest(guest, anne)
    assert streak_of(anne.pk) == (1, 1)


def test_a_guest_who_has_finished_a_day_is_kept_as_long_as_their_cookie(at, guest, time_machine):
    solve(guest)
    solve(User.objects.create_guest("Gull"), choices=BEST[:4])
    for days, kept in ((399, [guest]), (3, [])):
        time_machine.shift(timedelta(days=days))
        forget_idle_guests()
        assert [attempt.user for attempt in Attempt.objects.all()] == kept


def test_answers_are_in_the_download_outlast_a_ban_and_go_with_the_account(at, anne, guest):
    solve(anne)
    [day] = gather_data(anne)["daily_puzzles"]
    assert (day["choices"], day["streak"], gather_data(guest)["daily_puzzles"]) == (BEST, 1, [])
    accounts.ban(anne)
    assert Attempt.objects.exists()
    accounts.delete_account(anne)
    assert not Attempt.objects.exists()
