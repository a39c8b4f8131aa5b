import random
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.refusals import Conflict, Forbidden, Refusal
from games.actions import clock, play
from games.engine import PRESETS
from games.models import Game
from tests.playing import race

BID = {"type": "bid", "quantity": 2, "face": 5}


def stored(game):
    return Game.objects.values().get(pk=game.id), game.log


def test_a_bid_is_logged_and_passes_the_turn(sit_down):
    game = sit_down()
    version = game.table.version
    view = game.bid(2, 5).view(1)
    assert (view["turn"], view["version"]) == (1, version + 1)
    assert view["round"]["bids"] == [{"seat": 0, "quantity": 2, "face": 5}]
    assert [(entry["type"], entry.get("by")) for entry in game.log] == [
        ("roll", None),
        ("bid", "player"),
    ]


@pytest.mark.parametrize(
    ("seat", "move", "code", "says"),
    [
        (1, BID, "illegal_move", "not your turn. Wait for anne"),
        (1, BID | {"seat": 0}, "not_your_seat", "your own seat"),
        (0, BID | {"quantity": 0}, "illegal_move", "at least one die"),
        (0, BID | {"quantity": 10**30}, "illegal_move", "at most ten"),
        (0, BID | {"face": 7}, "illegal_move", "1 to 6"),
        (0, BID | {"quantity": True}, "malformed", "whole number"),
        (0, BID | {"face": [5]}, "malformed", "whole number"),
        (0, {"type": "bid"}, "malformed", "quantity is missing"),
        (0, {"type": "cheat"}, "malformed", "must be bid"),
        (0, {}, "malformed", "must be bid"),
        (0, {"type": "liar"}, "illegal_move", "no bid to call"),
        (0, {"type": "roll"}, "illegal_move", "already rolled"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(sit_down, seat, move, code, says):
    game = sit_down()
    before = stored(game)
    with pytest.raises(Refusal, match=says) as refusal:
        play.make_move(game.id, game.user_id(seat), move, game.table.version)
    assert refusal.value.code == code
    assert stored(game) == before


def test_a_spectator_cannot_move(sit_down, person):
    game = sit_down()
    with pytest.raises(Forbidden, match="watching"):
        play.make_move(game.id, person("mary").pk, BID, game.table.version)


def test_stale_is_told_before_illegal(sit_down):
    game = sit_down().bid(2, 5)
    with pytest.raises(Conflict) as refusal:
        play.make_move(game.id, game.user_id(1), BID | {"quantity": 0}, game.table.version - 1)
    assert refusal.value.code == "stale_version"


@pytest.mark.django_db(transaction=True)
def test_a_double_click_logs_one_move_and_the_rest_are_told(sit_down):
    game = sit_down()
    anne, version = game.user_id(0), game.table.version
    results = race(*[lambda: play.make_move(game.id, anne, BID, version)] * 6)
    refusals = [result.message for result in results if isinstance(result, Refusal)]
    assert refusals == ["You have already moved."] * 5
    assert [entry["type"] for entry in game.log] == ["roll", "bid"]


@pytest.mark.django_db(transaction=True)
def test_a_move_racing_its_own_timeout_logs_one_move(sit_down, frozen):
    for n in range(8):
        game = sit_down(f"anne{n}", f"jack{n}")
        anne, version = game.user_id(0), game.table.version
        frozen.shift(31)
        moved, _ = race(
            lambda g=game, a=anne, v=version: play.make_move(g.id, a, BID, v),
            lambda g=game: clock.time_out(g.id, timezone.now()),
        )
        (_, bid) = game.log
        assert bid["by"] == ("clock" if isinstance(moved, Refusal) else "player")
        game.assert_log_gives_state()


def test_a_move_that_loses_to_its_timeout_is_told_so(sit_down):
    game = sit_down()
    version = game.table.version
    game.meet_deadline()
    with pytest.raises(Conflict, match="Your time ran out"):
        play.make_move(game.id, game.user_id(0), BID, version)


def test_a_late_move_that_arrives_before_the_timeout_stands(sit_down, frozen):
    game = sit_down()
    frozen.shift(31)
    game.bid(2, 5)
    clock.time_out(game.id, timezone.now())
    assert [entry.get("by") for entry in game.log] == [None, "player"]


def test_a_reveal_holds_until_everyone_is_ready(sit_down):
    game = sit_down("anne", "jack", bots=["bosun"]).lose_round()
    play.say_ready(game.id, game.user_id(0))
    view = game.view(1)
    assert (view["phase"], view["turn"], view["you"]["moves"]) == ("reveal", None, [])
    assert [seat["ready"] for seat in view["seats"]] == [True, False, False]
    play.say_ready(game.id, game.user_id(1))
    assert game.view(1)["phase"] == "bidding"
    assert game.view(1)["last_reveal"] == view["last_reveal"]


def test_more_dice_hold_a_reveal_longer(sit_down, frozen):
    duel = sit_down().lose_round()
    crowd = sit_down(*"abcdefgh").lose_round()
    assert duel.table.deadline - timezone.now() == timedelta(seconds=5)
    assert crowd.table.deadline - timezone.now() == timedelta(seconds=12.5)


def test_with_no_hold_the_next_round_begins_at_once(sit_down, settings):
    settings.REVEAL_SECONDS = 0
    view = sit_down().lose_round().view(0)
    assert (view["phase"], view["round"]["number"]) == ("bidding", 2)


def test_in_snyd_the_opener_rolls_for_the_table(sit_down):
    game = sit_down(ruleset="snyd")
    assert game.view(0)["you"] == {
        "seat": 0,
        "hand": [],
        "moves": [{"type": "roll"}],
        "interruptions": [],
    }
    with pytest.raises(Refusal, match="not your turn"):
        game.move("roll", seat=1)
    assert len(game.move("roll").view(1)["you"]["hand"]) == 4
    assert game.lose_round().meet_deadline().view()["phase"] == "rolling"


def test_snyd_ends_by_naming_the_liar(sit_down):
    game = sit_down(ruleset="snyd", dice=1).move("roll").lose_round()
    assert game.view()["liar"] == 0
    assert list(game.game.seats.values_list("place", "liar")) == [(2, True), (1, False)]


def test_resigning_voids_the_round_and_the_player_keeps_watching(sit_down):
    game = sit_down("anne", "jack", "mary").bid(2, 5)
    play.make_move(game.id, game.user_id(2), {"type": "leave"}, None)
    view = game.view(2)
    assert (view["turn"], view["round"]["bids"], view["you"]["hand"]) == (0, [], [])
    assert view["seats"][2]["place"] == 3
    with pytest.raises(Refusal, match="keep watching"):
        game.move("leave", seat=2)


def test_leaving_during_a_reveal_does_not_cut_it_short(sit_down):
    game = sit_down("anne", "jack", "mary").lose_round()
    deadline = game.table.deadline
    game.move("leave", seat=2)
    assert (game.table.phase, game.table.deadline) == ("reveal", deadline)


def test_only_bots_left_can_be_skipped_to_the_result(sit_down, frozen):
    game = sit_down("anne", bots=["bosun", "deckhand"], dice=2)
    with pytest.raises(Conflict, match="only bots are left"):
        play.skip_to_result(game.id, game.user_id(0))
    game.move("leave", seat=0)
    play.skip_to_result(game.id, game.user_id(0))
    for _ in range(5):  # With no time passing.
        clock.play_bot(game.id)
    assert game.game.status == "finished"
    game.assert_log_gives_state()


@pytest.mark.parametrize("slug", PRESETS)
def test_folding_the_log_gives_the_stored_state(sit_down, slug):
    game = sit_down("anne", "jack", bots=["bosun"], ruleset=slug, dice=2)
    game.play_out(random.Random(slug)).assert_log_gives_state()
    view = game.view(0)
    assert (view["status"], view["turn"], view["deadline"]) == ("finished", None, None)
    assert [s["place"] for s in view["seats"]] == [s.place for s in game.game.seats.all()]


def test_a_person_who_controls_two_seats_can_move_for_each_and_no_other(sit_down):
    game = sit_down("anne", "jack", "mary")
    anne = game.user_id(0)
    table = game.table.with_controller(1, user_id=anne)

    def bid(table, quantity, **seat):
        move = {"type": "bid", "quantity": quantity, "face": 5, **seat}
        return play.after_move(table, anne, move, table.version)

    with pytest.raises(Refusal, match="not your turn"):
        bid(table, 1, seat=1)
    table = bid(bid(table, 1, seat=0), 2)  # With no seat named, it is theirs that is on turn.
    assert [made.seat for made in table.state.bids] == [0, 1]
    with pytest.raises(Refusal, match="your own seat"):
        bid(table, 3, seat=2)
