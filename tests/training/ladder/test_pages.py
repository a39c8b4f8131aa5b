from html import unescape

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import User
from games.actions import staff, starting
from games.bots import LEVELS
from games.bots.rungs import RUNGS
from games.models import Game
from games.training.ladder.models import Climber
from tests.training.ladder.climbing import FIRST, SECOND, THIRD, TOP, beat, duel


def play(level):
    return reverse("play_ladder", args=[level])


def outcome(game):
    return reverse("ladder_outcome", args=[game.id])


def offered(page):
    return [level for level in LEVELS if play(level) in page]


def habits_in(page):
    words = unescape(page)
    return [level for level, rung in RUNGS.items() if rung.habit in words or rung.punish in words]


@pytest.fixture
def read(anne, client_of):
    client = client_of(anne)

    def read(address):
        response = client.get(address)
        assert response.status_code == 200
        return response.text

    return read


def test_a_visitor_becomes_a_guest_only_by_starting_a_game(db, client):
    assert offered(client.get("/ladder/").text) == [FIRST]
    assert client.get(play(FIRST)).status_code == 405
    assert client.post(play(SECOND)).status_code == 403
    assert not User.objects.exists()
    assert client.post(play(FIRST)).url == Game.objects.get().lobby.get_absolute_url()
    assert User.objects.get().is_guest


def test_a_visitors_double_tap_makes_one_guest_and_one_game(db):
    form = {"csrfmiddlewaretoken": "a" * 64}
    first, second = (Client().post(play(FIRST), form).url for _ in range(2))
    assert (first, User.objects.count(), Game.objects.count()) == (second, 1, 1)


def test_without_guests_a_visitor_logs_in_and_comes_back(db, client, settings):
    settings.GUESTS = False
    assert client.post(play(FIRST)).url == f"{reverse('login')}?next=/ladder/"


def test_the_ladder_offers_the_open_rungs_and_shows_the_record(anne, read):
    duel(anne).resign()
    beat(anne, 2)
    page = read("/ladder/")
    assert offered(page) == [FIRST, SECOND, THIRD]
    assert "You won 1, lost 1" in page
    assert f"Play the {LEVELS[THIRD].name}" in page


def test_a_running_game_is_offered_back_in_place_of_any_other(anne, read, client_of):
    beat(anne, 1)
    table = duel(anne).lobby.get_absolute_url()
    assert table in read("/")
    page = client_of(anne).post(play(SECOND), follow=True).text
    assert "Finish your ladder game" in page
    assert (table in page, offered(page)) == (True, [])


def test_a_habit_is_on_no_page_until_its_opponent_is_beaten(anne, read):
    lost = duel(anne).resign()
    running = duel(anne)
    pages = ["/", "/ladder/", "/players/anne/", "/history/", outcome(lost)]
    pages += [lost.lobby.get_absolute_url(), running.lobby.get_absolute_url()]
    assert habits_in("".join(map(read, pages))) == []
    running.win()
    assert habits_in(read("/ladder/")) == habits_in(read(outcome(running))) == [FIRST]


def test_only_its_player_is_told_the_outcome(anne, guest, client, client_of):
    game = beat(anne, 1)
    for other in (client, client_of(guest)):
        page = other.get(outcome(game)).text
        assert (habits_in(page), offered(page), "Climb the ladder" in page) == ([], [], True)


def test_the_tables_end_leads_up_after_a_win_and_otherwise_back_in(anne, read):
    called_off = duel(anne)
    staff.end_game(called_off.id)
    assert offered(read(outcome(called_off))) == [FIRST]
    assert "counts for nothing" in read(outcome(called_off))
    assert offered(read(outcome(duel(anne).resign()))) == [FIRST]
    assert offered(read(outcome(duel(anne).win()))) == [SECOND]


def test_the_table_has_no_coach_and_asks_for_the_outcome_once_it_is_over(anne, read):
    game = duel(anne)
    address = game.lobby.get_absolute_url()
    assert outcome(game) not in read(address)
    game.resign()
    page = read(address)
    assert outcome(game) in page
    for out_of_place in ("Your coach says", "Play again", "Back to the lobby", "Rematch"):
        assert out_of_place not in page


def test_beating_the_captain_ends_the_climb_and_leaves_every_rung_open(anne, read):
    beat(anne, len(LEVELS) - 1)
    assert "The ship is yours" not in read("/ladder/") + read(outcome(duel(anne, TOP).resign()))
    assert "The ship is yours" in read(outcome(duel(anne, TOP).win()))
    page = read("/ladder/")
    assert "The ship is yours" in page
    assert offered(page) == habits_in(page) == list(LEVELS)


def test_the_rating_is_charted_on_the_ladder_and_on_the_profile(anne, read, client):
    assert "Rating against bots" not in read("/ladder/") + read("/players/anne/")
    beat(anne, 2)
    said = f"The rating went from {RUNGS[FIRST].rating} to {Climber.objects.get().points}."
    assert said in read("/ladder/")
    profile = client.get("/players/anne/").text
    assert (said in profile, "2 of 8 opponents beaten" in profile) == (True, True)
    assert habits_in(profile) == []
    assert "/players/anne/" not in client.get("/leaderboard/").text


def test_the_history_and_the_home_page_tell_of_the_climb(anne, read):
    beat(anne, 1)
    assert '<span class="tag">ladder</span>' in read("/history/")
    assert f"The {LEVELS[SECOND].name} is next." in read("/")


def test_only_a_practice_table_points_to_the_ladder(anne, read, rulesets, sit_down):
    practice = starting.start_practice(anne, rulesets["pirate"], [FIRST])
    assert 'id="to_ladder"' in read(practice.get_absolute_url())
    assert 'id="to_ladder"' not in read(sit_down().lobby.get_absolute_url())


def test_staff_can_look_a_player_up(anne, person, client_of):
    game = beat(anne, 1)
    admin = client_of(person("staff", is_staff=True, is_superuser=True))
    for model, pk in (("climber", anne.pk), ("duel", game.id)):
        page = reverse(f"admin:ladder_{model}_change", args=[pk])
        assert page in admin.get(f"/admin/ladder/{model}/?q=anne").text
        assert "anne" in admin.get(page).text
