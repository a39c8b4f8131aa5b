from datetime import timedelta

import pytest
from django.utils import timezone

from games import bots
from games.actions import clock, liveness, play, refereeing, starting
from games.models import Game
from tests.playing import Playing


@pytest.fixture
def run(frozen, db):
    """Lets seconds pass, with the named web processes and the sweep working."""
    names = {}

    def run(seconds, webs=("one",), sweep=True, failed=False):
        for _ in range(seconds):
            frozen.shift(1)
            for web in webs:
                names[web] = liveness.stamp_web(names.get(web), failed=failed)
            if sweep:
                clock.sweep()

    run(1)
    return run


def seconds_left(game):
    return (game.table.deadline - timezone.now()).total_seconds()


def by_clock(game):
    return [(entry["type"], entry["seat"]) for entry in game.log if entry.get("by") == "clock"]


def test_a_late_opener_makes_the_lowest_bid_and_the_next_calls(sit_down, run):
    game = sit_down(clock=5, ruleset="dudo")
    run(4)
    assert by_clock(game) == []
    run(1)
    lowest = {"type": "bid", "seat": 0, "quantity": 1, "face": 2, "by": "clock"}
    assert game.view()["last_move"] == lowest
    run(5)
    assert by_clock(game) == [("bid", 0), ("liar", 1)]


def test_after_a_timeout_the_clock_is_short_until_the_player_acts(sit_down, frozen):
    game = sit_down(clock=60).meet_deadline().bid(2, 2)
    assert seconds_left(game) == 10
    assert game.view()["seats"][0]["late"]
    assert seconds_left(game.bid(3, 2).bid(4, 2)) == 60


def test_the_third_timeout_in_a_row_forfeits(sit_down):
    game = sit_down()
    while not game.table.over:
        if game.table.phase == "bidding" and game.table.turn == 1:
            game.move(**game.view(1)["you"]["moves"][0])
        else:
            game.meet_deadline()
    assert by_clock(game) == [("bid", 0), ("liar", 0), ("leave", 0)]
    assert list(game.game.seats.values_list("place", "deserted")) == [(2, True), (1, False)]


def test_a_missed_shake_is_no_timeout(sit_down):
    game = sit_down(ruleset="snyd").meet_deadline()
    assert by_clock(game) == [("roll", 0)]
    assert game.table.controllers[0].timeouts == 0


def test_a_lone_person_playing_bots_is_not_hurried(sit_down):
    assert sit_down("anne", bots=["bosun"]).view(0)["deadline"] is None


def test_a_game_left_for_a_day_without_a_clock_is_called_off(sit_down, frozen):
    lone, paused = sit_down("anne", bots=["bosun"]), sit_down(private=True)
    refereeing.set_paused(paused.id, paused.user_id(0), paused=True)
    frozen.shift(timedelta(hours=23))
    recent = sit_down("mary", bots=["bosun"])
    frozen.shift(timedelta(hours=2))
    clock.end_forgotten_games()
    statuses = [game.view()["status"] for game in (lone, paused, recent)]
    assert statuses == ["aborted", "aborted", "running"]


def test_a_quick_match_is_called_off_if_someone_never_plays(rulesets, person):
    lobby = starting.start_match(rulesets["pirate"], [person("anne"), person("jack")])
    game = Playing(lobby.game_id).bid(1, 2).meet_deadline()
    assert (game.game.status, game.game.rated) == ("aborted", False)
    assert list(game.game.seats.values_list("place", "deserted", "rating")) == [
        (None, False, None),
        (None, True, None),
    ]


def test_a_quick_match_goes_on_after_a_later_timeout(rulesets, person):
    lobby = starting.start_match(rulesets["pirate"], [person("anne"), person("jack")])
    game = Playing(lobby.game_id).bid(1, 2).bid(2, 2).meet_deadline()
    assert (game.game.status, by_clock(game)) == ("running", [("liar", 0)])


def test_a_task_that_is_early_or_doubled_does_nothing(sit_down, frozen):
    game = sit_down("anne", bots=["bosun", "bosun"]).bid(1, 2)
    clock.play_bot(game.id)
    assert len(game.log) == 2
    frozen.shift(2)
    for task in (clock.play_bot, clock.play_bot, clock.end_reveal):
        task(game.id)
    assert len(game.log) == 3


def test_a_bot_that_fails_makes_the_default_move(sit_down, monkeypatch, caplog):
    monkeypatch.setattr(bots, "choose", lambda level, view: {"type": "bid"})
    game = sit_down("anne", bots=["bosun"]).bid(1, 2).meet_deadline()
    assert (game.log[-1]["type"], game.log[-1]["by"]) == ("liar", "bot")
    assert game.id in caplog.text


def test_one_broken_game_stops_no_other(sit_down, run, caplog):
    broken, sound = sit_down(clock=5), sit_down(clock=5)
    Game.objects.filter(pk=broken.id).update(state={})
    run(5)
    assert by_clock(sound) == [("bid", 0)]
    assert f"Error in game {broken.id}" in caplog.text


@pytest.mark.parametrize(
    "outage",
    [{"webs": ()}, {"sweep": False}, {"webs": (), "sweep": False}],
    ids=["web", "sweep", "both"],
)
def test_after_an_outage_longer_than_the_clock_a_turn_starts_afresh(sit_down, run, outage):
    game = sit_down(clock=10)
    run(9)
    run(30, **outage)
    run(1)
    assert (by_clock(game), seconds_left(game)) == ([], 10)
    run(10)
    assert by_clock(game) == [("bid", 0)]


def test_nobody_loses_a_turn_when_one_web_process_of_two_dies(sit_down, run):
    game = sit_down(clock=10)
    run(9, webs=("one", "two"))
    run(5, webs=("two",))
    assert (by_clock(game), seconds_left(game)) == ([], 10)


def test_nobody_loses_a_turn_to_a_quick_restart(sit_down, run):
    game = sit_down(clock=10)
    run(9)
    run(1, webs=())
    run(4, webs=("restarted",))
    assert (by_clock(game), seconds_left(game)) == ([], 10)


def test_nobody_loses_a_turn_while_pages_find_their_way_off_a_frozen_process(sit_down, run):
    game = sit_down(clock=10)
    run(1, webs=("one", "two"))
    run(59, webs=("two",))
    assert by_clock(game) == []
    assert seconds_left(game) > 0
    assert not liveness.all_is_well()  # So nobody is marked as away either.


def test_a_process_that_never_comes_back_holds_the_clocks_for_a_minute(sit_down, run):
    game = sit_down(clock=10)
    run(4, webs=("one", "two"))
    run(60, webs=("two",))
    assert (by_clock(game), seconds_left(game)) == ([], 10)
    run(10, webs=("two",))
    assert by_clock(game) == [("bid", 0)]


def test_one_failed_stamp_gives_a_full_clock_and_holds_up_no_timeout(sit_down, run):
    game = sit_down(clock=10)
    run(5)
    run(1, failed=True)
    run(9)
    assert by_clock(game) == []
    run(3)
    assert by_clock(game) == [("bid", 0)]


def test_the_clocks_run_again_as_soon_as_a_frozen_process_wakes(sit_down, run):
    game = sit_down(clock=10)
    run(1, webs=("one", "two"))
    run(22, webs=("two",))
    run(1, webs=("one", "two"))
    assert (by_clock(game), seconds_left(game)) == ([], 10)
    run(10, webs=("one", "two"))
    assert by_clock(game) == [("bid", 0)]


def test_coming_back_does_not_restart_a_running_clock(sit_down):
    game = sit_down().meet_deadline().bid(2, 2)
    deadline = game.table.deadline
    table = play.come_back(game.id, game.user_id(0))
    assert (table.deadline, table.controllers[0].late) == (deadline, False)
