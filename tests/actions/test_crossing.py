"""A page's move that crosses with another change to the table."""

import pytest

from accounts.refusals import Conflict
from games.actions import presence, refereeing
from games.consumers.messages import run_action
from games.engine.readings import moment_of

BID = {"type": "bid", "quantity": 3, "face": 5}
CALL = {"type": "enter_call", "bidder": 0, "quantity": 2, "face": 5, "caller": 1}


def sent_now(game, seat, message):
    """A function that delivers the message, as the page would have sent it at this point."""
    seen = game.view()
    message = {"game": game.id, "version": seen["version"], "moment": moment_of(seen), **message}
    return lambda: run_action(message, game.lobby.pk, game.user_id(seat))


def mary_goes_and_comes_back(game):
    version = game.table.version
    game.game.seats.filter(number=2).update(away=True)
    game.lobby.members.filter(user=game.user_id(2)).update(away=True)
    presence.arrive(game.lobby, game.user_id(2))
    assert game.table.version > version


def pause_and_resume(game):
    for paused in (True, False):
        refereeing.set_paused(game.id, game.user_id(0), paused=paused)


@pytest.fixture
def game(sit_down):
    return sit_down("anne", "jack", "mary", private=True).bid(1, 2)


@pytest.mark.parametrize("meanwhile", [mary_goes_and_comes_back, pause_and_resume])
@pytest.mark.parametrize("move", [BID, {"type": "liar"}])
def test_a_move_stands_if_nothing_that_it_answers_has_changed(game, meanwhile, move):
    deliver = sent_now(game, 1, move)
    meanwhile(game)
    deliver()
    assert (game.log[-1]["type"], game.log[-1]["seat"]) == (move["type"], 1)
    with pytest.raises(Conflict, match="already moved"):
        deliver()


def test_a_move_is_not_made_on_a_later_turn(game):
    deliver = sent_now(game, 1, BID)
    game.bid(1, 3).bid(1, 4).bid(1, 5)
    with pytest.raises(Conflict, match="already moved"):
        deliver()


def test_a_move_is_not_made_on_dice_that_were_rolled_again(game):
    deliver = sent_now(game, 1, BID)
    game.move("leave", seat=2)
    if game.table.turn == 0:
        game.bid(1, 2)
    with pytest.raises(Conflict, match="mary left the game first"):
        deliver()


def test_a_late_ready_does_not_answer_the_next_reveal(game):
    deliver = sent_now(game.move("liar"), 1, {"type": "ready"})
    game.meet_deadline().lose_round()
    deliver()
    assert game.table.ready == ()
    sent_now(game, 1, {"type": "ready"})()
    assert game.table.ready == (1,)


def test_a_spoken_call_outlasts_someone_coming_back_but_not_a_correction(sit_down):
    game = sit_down("anne", "jack", "mary", aloud=True).move("roll")
    enter = sent_now(game, 1, CALL)
    mary_goes_and_comes_back(game)
    enter()
    confirm = sent_now(game, 0, {"type": "confirm_call"})
    game.enter(0, 3, 5, 1)
    with pytest.raises(Conflict, match="Check the call"):
        confirm()
    confirm = sent_now(game, 0, {"type": "confirm_call"})
    mary_goes_and_comes_back(game)
    confirm()
    assert game.log[-1]["type"] == "liar"
