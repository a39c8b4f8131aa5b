"""A climb through sign-up, login, expiry, download and deletion."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.urls import reverse

from accounts.actions.cleaning import forget_idle_guests
from accounts.actions.guests import merge_guest
from accounts.actions.privacy import delete_account
from accounts.locking import lock_users
from accounts.models import User
from games.training.ladder.models import Climber, Duel
from games.training.ladder.selectors.climbs import climb_of
from games.training.ladder.selectors.duels import latest_points, running_duel
from tests.interleaving import interleavings
from tests.training.ladder.climbing import FIRST, SECOND, THIRD, beat, duel, results


@transaction.atomic
def log_in(guest, user):
    lock_users([guest.pk, user.pk])
    merge_guest(guest, user)


def test_a_guest_who_signs_up_keeps_their_climb(guest, client_of):
    beat(guest, 1)
    form = {"username": "anne", "password1": "yo ho ho and a bottle"}
    client_of(guest).post(reverse("signup"), form)
    assert climb_of(User.objects.named("anne").get().pk).next.level == SECOND


def test_a_guests_duels_are_rated_as_if_the_account_had_played_them_next(guest, anne, person):
    jack = person("jack")
    for first, then in ((anne, guest), (jack, jack)):
        duel(first).resign()
        duel(first).win()
        beat(then, 2)
    log_in(guest, anne)
    assert results(anne) == [(FIRST, False), (FIRST, True), (FIRST, True), (SECOND, True)]
    assert latest_points(anne.pk) == latest_points(jack.pk)
    assert climb_of(anne.pk).next.level == THIRD
    assert not Climber.objects.filter(user=guest).exists()


def test_an_account_that_is_further_up_stays_there(guest, anne):
    beat(anne, 2)
    duel(guest).resign()
    log_in(guest, anne)
    assert (climb_of(anne.pk).next.level, climb_of(anne.pk).played) == (THIRD, 3)


def test_a_guests_running_game_comes_along_and_both_must_be_finished(guest, anne):
    own, brought = duel(anne), duel(guest)
    log_in(guest, anne)
    assert running_duel(anne.pk).lobby == own.lobby
    own.resign()
    assert running_duel(anne.pk).lobby == brought.lobby
    brought.win()
    assert results(anne) == [(FIRST, False), (FIRST, True)]


@pytest.mark.parametrize("playing", ["guest", "account"])
def test_a_game_that_ends_during_a_login_is_counted_once(transactional_db, person, playing):
    accounts = []

    def prepare():
        user, guest = person(f"anne{len(accounts)}"), User.objects.create_guest("Eel")
        accounts.append(user)
        beat(guest, 1)
        game = duel(guest if playing == "guest" else user)
        return game.win, lambda: log_in(guest, user)

    for _ in interleavings(prepare, before="ladder_climber"):
        assert results(accounts[-1]) == [(FIRST, True)] * 2
        assert Climber.objects.get(user=accounts[-1]).games == 2


def test_a_guest_who_has_won_is_kept_for_as_long_as_their_cookie(guest, frozen):
    loser = User.objects.create_guest("Gull")
    beat(guest, 1)
    duel(loser).resign()
    frozen.shift(timedelta(days=399))
    forget_idle_guests()
    assert [climber.user for climber in Climber.objects.all()] == [guest]
    frozen.shift(timedelta(days=3))
    forget_idle_guests()
    assert not Climber.objects.exists()


def test_the_download_has_only_their_own(anne, guest, client_of):
    game = beat(anne, 1)
    duel(guest).resign()
    data = client_of(anne).get(reverse("download_data")).json()["ladder"]
    [won] = data["duels"]
    assert (won["game_id"], won["level"], won["won"]) == (game.id, FIRST, True)
    assert data["rating"]["points"] == won["rating"]


def test_deleting_an_account_erases_it_all_with_the_game_that_is_thereby_resigned(anne):
    beat(anne, 1)
    running = duel(anne, SECOND)
    delete_account(anne)
    assert (running.game.running, Climber.objects.count(), Duel.objects.count()) == (False, 0, 0)
