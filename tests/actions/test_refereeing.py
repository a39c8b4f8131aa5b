from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.refusals import Conflict, Forbidden
from games.actions import play, presence, refereeing
from games.models import Game


@pytest.mark.parametrize(("thought", "given"), [(0, 30), (18, 12), (29.9, 3), (31, 3)])
def test_a_private_lobbys_host_pauses_and_resumes_with_the_time_left(
    sit_down, frozen, thought, given
):
    game = sit_down(private=True)
    frozen.shift(thought)
    refereeing.set_paused(game.id, game.user_id(0), paused=True)
    assert (game.view(0)["deadline"], game.view(0)["you"]["moves"]) == (None, [])
    with pytest.raises(Conflict, match="paused"):
        game.bid(1, 2)
    frozen.shift(600)
    table = refereeing.set_paused(game.id, game.user_id(0), paused=False)
    assert table.deadline == timezone.now() + timedelta(seconds=given)


def test_a_turn_that_begins_during_a_pause_gets_a_full_clock(sit_down, frozen):
    game = sit_down("anne", "jack", "mary", private=True)
    frozen.shift(18)
    refereeing.set_paused(game.id, game.user_id(0), paused=True)
    game.move("leave", seat=2)
    table = refereeing.set_paused(game.id, game.user_id(0), paused=False)
    assert table.deadline == timezone.now() + timedelta(seconds=30)


@pytest.mark.parametrize(("private", "seat"), [(False, 0), (True, 1)])
def test_nobody_else_can_pause(sit_down, private, seat):
    game = sit_down(private=private)
    with pytest.raises(Forbidden):
        refereeing.set_paused(game.id, game.user_id(seat), paused=True)


def test_anyone_may_pause_for_a_host_who_is_away_and_resume_again(sit_down):
    game = sit_down(private=True)
    game.lobby.members.filter(user_id=game.user_id(0)).update(away=True)
    assert refereeing.set_paused(game.id, game.user_id(1), paused=True).paused
    assert not refereeing.set_paused(game.id, game.user_id(1), paused=False).paused


def test_bots_are_not_left_paused_when_the_last_person_resigns(sit_down):
    game = sit_down("anne", bots=["bosun", "bosun"], private=True)
    refereeing.set_paused(game.id, game.user_id(0), paused=True)
    assert game.move("leave", seat=0).table.due == "bot"


@pytest.fixture
def jack_is_late(sit_down):
    return sit_down().bid(1, 2).meet_deadline().meet_deadline()


@pytest.mark.parametrize("way_back", ["says so", "opens the page"])
def test_a_bot_stands_in_until_its_person_comes_back(jack_is_late, way_back):
    game, anne, jack = jack_is_late, jack_is_late.user_id(0), jack_is_late.user_id(1)
    refereeing.seat_stand_in(game.id, anne, 1)
    game.bid(1, 2).meet_deadline()
    assert (game.log[-1]["seat"], game.log[-1]["by"]) == (1, "bot")
    assert game.view()["seats"][1]["stand_in"]
    if way_back == "says so":
        play.come_back(game.id, jack)
    else:
        presence.arrive(game.lobby, jack)
    assert not game.view()["seats"][1]["stand_in"]


def test_no_bot_stands_in_for_someone_who_is_there(sit_down):
    game = sit_down()
    with pytest.raises(Conflict, match="jack is not away"):
        refereeing.seat_stand_in(game.id, game.user_id(0), 1)


def test_no_bot_stands_in_during_a_rated_game(jack_is_late):
    Game.objects.update(pool="duel")
    with pytest.raises(Forbidden, match="rated"):
        refereeing.seat_stand_in(jack_is_late.id, jack_is_late.user_id(0), 1)
