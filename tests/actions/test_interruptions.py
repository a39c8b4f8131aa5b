"""Calls out of turn: by people, in races, and by bots."""

from datetime import datetime, timedelta
from functools import partial

import pytest
from celery.signals import before_task_publish
from django.utils import timezone

from accounts.refusals import Conflict, Refusal
from games.actions import clock, play, refereeing
from games.models import Due
from tests.playing import race

LIAR = {"type": "liar"}
RAISE = {"type": "bid", "quantity": 6, "face": 6}
FOUR = ("anne", "jack", "mary", "will")


@pytest.fixture
def game(sit_down):
    """Jack is on turn."""
    return sit_down(*FOUR, ruleset="chui-niu", private=True).bid(5, 2)


@pytest.fixture
def asked(django_capture_on_commit_callbacks):
    """Runs a step, and gives the arguments of each task by which bots will be asked, and when."""

    def asked(step):
        tasks = []

        def note(sender, body, headers, **_):
            if sender == "games.tasks.let_bots_interrupt":
                tasks.append((body[0], datetime.fromisoformat(headers["eta"]) - timezone.now()))

        before_task_publish.connect(note, weak=False)
        with django_capture_on_commit_callbacks(execute=True):
            step()
        before_task_publish.disconnect(note)
        return tasks

    return asked


def sent_now(game, seat, move):
    return partial(play.make_move, game.id, game.user_id(seat), move, game.table.version)


def test_a_call_out_of_turn_settles_the_round(game):
    game.move("liar", seat=3)
    assert (game.table.phase, game.table.state.reveal.caller) == ("reveal", 3)
    game.play_out().assert_log_gives_state()
    assert [seat.liar for seat in game.game.seats.all()] == [
        n in game.table.state.buyers for n in range(4)
    ]
    assert game.table.state.buyers


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (2, RAISE, "It is not your turn. Wait for jack."),
        (2, {"type": "exact"}, "It is not your turn. Wait for jack."),
        (0, LIAR, "Nobody calls their own bid."),
    ],
)
def test_nothing_else_is_taken_out_of_turn(game, seat, move, reason):
    with pytest.raises(Refusal, match=reason):
        sent_now(game, seat, move)()


@pytest.mark.parametrize(
    ("first", "second", "told"),
    [
        ((2, LIAR), (3, LIAR), "mary was first, and called liar"),
        ((2, LIAR), (1, RAISE), "mary was first, and called liar"),
        ((1, RAISE), (2, LIAR), "jack was first, with a new bid"),
        ((1, RAISE), (3, LIAR), "jack was first, with a new bid"),
        ((2, {"type": "leave"}), (3, LIAR), "mary left the game first"),
    ],
)
def test_the_later_move_is_not_made_and_is_told_who_was_first(game, first, second, told):
    late = sent_now(game, *second)
    won = sent_now(game, *first)()
    with pytest.raises(Conflict, match=told):
        late()
    assert game.table.version == won.version


def test_the_one_who_was_first_is_named_however_many_have_moved_since(game):
    late = sent_now(game, 3, LIAR)
    game.bid(5, 3).bid(5, 4).move("liar", seat=0)
    with pytest.raises(Conflict, match="jack was first, with a new bid"):
        late()


@pytest.mark.parametrize("seat", [0, 2])
def test_a_move_that_was_seen_is_not_said_to_have_come_first(game, seat):
    late = sent_now(game, seat, LIAR)
    for paused in (True, False):
        refereeing.set_paused(game.id, game.user_id(0), paused=paused)
    with pytest.raises(Conflict, match="The table changed"):
        late()


def test_of_calls_and_a_raise_at_one_instant_one_is_made(transactional_db, game):
    answers = race(*(sent_now(game, *one) for one in [(1, RAISE), (2, LIAR), (3, LIAR)]))
    assert len(game.log) == 3
    first = FOUR[game.log[-1]["seat"]]
    assert [str(one).split()[0] for one in answers if isinstance(one, Refusal)] == [first] * 2


def test_on_one_phone_a_call_names_its_seat(pass_phone):
    game = pass_phone(ruleset="chui-niu").move("roll").bid(4, 2).move("liar", seat=2)
    assert game.table.state.reveal.caller == 2


@pytest.mark.parametrize(
    ("ruleset", "people", "waits"),
    [("chui-niu", FOUR[:2], True), ("chui-niu", FOUR[:1], False), ("classic", FOUR[:2], False)],
)
def test_a_bot_on_turn_waits_just_where_a_person_may_interrupt(
    sit_down, frozen, settings, ruleset, people, waits
):
    settings.BOT_SECONDS = 0
    game = sit_down(*people, bots=["bosun"] * 2, ruleset=ruleset)
    for quantity in range(5, 5 + len(people)):
        game.bid(quantity, 2)
    assert game.table.due == Due.BOT
    assert (game.table.deadline - timezone.now() >= timedelta(seconds=3)) == waits
    assert game.view(0)["deadline"] is None


def test_a_bot_interrupts_another_before_it_moves(sit_down):
    game = sit_down("anne", bots=["bosun"] * 2, ruleset="chui-niu").bid(15, 1).meet_deadline()
    assert game.log[-1].items() >= {"type": "liar", "seat": 2, "by": "bot"}.items()


def test_bots_are_asked_after_the_same_pause_whether_or_not_they_will_call(sit_down, frozen, asked):
    pauses, called = set(), []
    for bid in [(4, 2), (15, 1)]:
        game = sit_down(f"anne{bid[0]}", f"jack{bid[0]}", bots=["bosun"], ruleset="chui-niu")
        [(arguments, pause)] = asked(partial(game.bid, *bid))
        before = game.table
        assert (before.due, before.deadline) == (
            Due.TIMEOUT,
            timezone.now() + timedelta(seconds=30),
        )
        clock.let_bots_interrupt(*arguments)
        pauses.add(pause)
        called.append(game.table != before)
    assert called == [False, True]
    assert len(pauses) == 1
    assert pauses.pop() > timedelta(seconds=3)


def test_a_bot_never_calls_a_newer_bid_than_it_paused_for(sit_down, asked):
    game = sit_down(*FOUR[:3], bots=["bosun"], ruleset="chui-niu")
    [(first, _)] = asked(partial(game.bid, 19, 1))
    [(second, _)] = asked(partial(game.bid, 20, 1))
    clock.let_bots_interrupt(*first)
    assert game.table.phase == "bidding"
    for _ in range(2):
        clock.let_bots_interrupt(*second)
    assert [entry["type"] for entry in game.log] == ["roll", "bid", "bid", "liar"]


def test_after_a_pause_people_have_their_whole_time_again(sit_down, asked):
    game = sit_down("anne", "jack", bots=["bosun"], ruleset="chui-niu", private=True)
    pause = partial(refereeing.set_paused, game.id, game.user_id(0))
    [(before, _)] = asked(partial(game.bid, 15, 1))
    assert not asked(partial(pause, paused=True))
    [(after, _)] = asked(partial(pause, paused=False))
    clock.let_bots_interrupt(*before)
    assert game.table.phase == "bidding"
    clock.let_bots_interrupt(*after)
    assert game.table.phase == "reveal"


def test_in_a_slow_game_only_people_interrupt_a_person(sit_down, asked):
    game = sit_down(*FOUR[:3], bots=["bosun"], ruleset="chui-niu", clock=86400)
    assert not asked(partial(game.bid, 20, 1))
    assert game.move("liar", seat=2).table.state.marks == (1, 0, 0, 0)
