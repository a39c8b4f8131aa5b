"""Latecomers, leavers, dead phones and slow tables, none of which needs the organiser."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.refusals import Conflict, Forbidden
from games.actions import liveness, play
from games.models import Pulse
from games.tournaments.actions import clock, entering


def seated(evening):
    return {name for table in evening.tables for name in table}


def seconds_left(game):
    return (game.table.deadline - timezone.now()).total_seconds()


def let_clock_run_out_on(game, name):
    seat = [who.name for who in game.table.controllers].index(name)
    while not (table := game.table).over and table.state.dice[seat]:
        if table.phase == "bidding" and table.turn != seat:
            game.move(**game.view(table.turn)["you"]["moves"][0])
        else:
            game.meet_deadline()


def test_a_latecomer_joins_the_next_round_with_no_points(organise, person):
    evening = organise(4).start()

    entering.join(evening.tournament, person("zoe"))
    evening.play_round()
    assert "zoe" not in seated(evening)
    assert evening.standings[-1] == (5, "zoe", 0)

    assert "zoe" in seated(evening.meet_deadline())


@pytest.mark.parametrize("plan", [{"format": "knockout"}, {"rounds": 1, "final": True}])
def test_a_latecomer_with_no_round_to_join_is_told_so(organise, person, plan):
    evening = organise(4, **plan).start()

    with pytest.raises(Conflict, match="can watch"):
        entering.join(evening.tournament, person("zoe"))
    entering.join(evening.tournament, person("player0"))  # A second tap.
    assert len(evening.standings) == 4


def test_a_leaver_resigns_keeps_their_points_and_may_come_back(organise, person):
    evening = organise("anne", "jack", "mary", rounds=4, break_seconds=0).start().play_round()

    entering.leave(evening.tournament, person("anne"))
    assert evening.games[0].table.state.places[evening.tables[0].index("anne")] == 3
    assert seated(evening.play_round()) == {"jack", "mary"}
    assert (2, "anne", 1) in evening.standings

    entering.join(evening.tournament, person("anne"))
    assert "anne" in seated(evening.play_round())


def test_leaving_before_playing_leaves_no_trace(organise, person):
    evening = organise("anne", "jack")

    entering.leave(evening.tournament, person("anne"))
    entering.leave(evening.tournament, person("anne"))

    assert evening.standings == [(1, "jack", 0)]


def test_sitting_out_is_for_one_round(organise, person):
    evening = organise("anne", "jack", "mary", break_seconds=0).start()

    entering.sit_out(evening.tournament, person("anne"))

    assert seated(evening.play_round()) == {"jack", "mary"}
    assert seated(evening.play_round()) == {"anne", "jack", "mary"}


def test_nobody_sits_out_if_that_would_end_the_evening(organise, person):
    evening = organise("anne", "jack", break_seconds=0).start()

    entering.sit_out(evening.tournament, person("anne"))

    assert evening.play_round().tournament.round == 2


@pytest.mark.parametrize("dice", [1, 5], ids=["is out first", "forfeits"])
def test_a_dead_phone_is_not_seated_again_until_it_is_back(organise, person, dice):
    evening = organise(4, table_size=2, house_rules={"dice": dice}, break_seconds=0).start()
    name = evening.tables[0][1]

    let_clock_run_out_on(evening.games[0], name)
    assert name not in seated(evening.play_round())
    assert evening.entrant(name).status == "absent"

    entering.join(evening.tournament, person(name))
    assert evening.entrant(name).status == "in"


def test_someone_who_is_back_before_their_game_ends_stays_back(organise, person):
    evening = organise(3, house_rules={"dice": 5}, break_seconds=0).start()
    game, name = evening.games[0], evening.tables[0][1]
    let_clock_run_out_on(game, name)
    clock.sweep()
    assert (evening.entrant(name).status, game.table.over) == ("absent", False)

    entering.join(evening.tournament, person(name))

    assert name in seated(evening.play_round())


def test_one_late_move_is_no_absence(organise):
    evening = organise("anne", "jack", house_rules={"dice": 3}).start()

    evening.games[0].bid(1, 2).bid(2, 2).meet_deadline()
    evening.play_round()

    assert {player.status for player in evening.board.players} == {"in"}


def test_the_evening_ends_when_only_one_is_left_to_play(organise, person):
    evening = organise("anne", "jack", break_seconds=0).start()

    entering.leave(evening.tournament, person("anne"))
    clock.sweep()

    assert (evening.tournament.status, evening.tournament.round) == ("finished", 1)
    assert evening.entrant("jack").won


@pytest.mark.parametrize(("players", "to_arrive"), [(5, 16), (40, 23)])
def test_no_clock_runs_until_all_can_have_arrived(organise, frozen, players, to_arrive):
    game = organise(players, turn_seconds=10).start().games[0]

    assert seconds_left(game) == seconds_left(game.bid(1, 2)) == to_arrive + 10
    frozen.shift(to_arrive + 1)
    assert seconds_left(game.bid(1, 3)) == 10


def test_at_time_the_hand_is_finished_and_the_game_placed_as_it_stands(organise, frozen):
    evening = organise(3, house_rules={"dice": 2}, round_minutes=2, turn_seconds=600).start()
    game = evening.games[0]
    frozen.shift(119)
    clock.sweep()
    assert "time_up" not in game.view()

    frozen.shift(1)
    clock.sweep()
    assert game.view()["time_up"]
    assert seconds_left(game) == 30
    assert seconds_left(game.bid(6, 6)) == 30
    game.move("liar")
    clock.sweep()

    assert [entry["type"] for entry in game.log] == ["roll", "bid", "liar", "time"]
    assert game.view()["ended_on_time"]
    assert game.table.state.places == (3, 1, 1)
    game.assert_log_gives_state()
    assert [points for *_, points in evening.standings] == [0.75, 0.75, 0]


def test_time_between_hands_begins_no_other(organise):
    evening = organise(3, house_rules={"dice": 2}).start()
    game = evening.games[0].lose_round()

    evening.meet_deadline()
    assert game.table.phase == "reveal"

    assert game.meet_deadline().log[-1]["type"] == "time"


def test_time_ends_a_game_that_waits_for_a_shake(organise):
    evening = organise(2, shake=True).start().meet_deadline()

    assert [entry["type"] for entry in evening.games[0].log] == ["time"]


def test_leaving_the_last_hand_ends_the_game(organise):
    game = organise(3).start().meet_deadline().games[0]

    assert game.move("leave", 0).table.state.places == (3, 1, 1)


def stay_up(frozen, length):
    """The site runs for that long."""
    frozen.shift(length)
    Pulse.objects.all().delete()
    come_back_up()


def come_back_up():
    liveness.stamp_web(None)
    liveness.stamp_sweep()
    clock.sweep()


def test_a_last_hand_that_drags_on_is_cut_short(organise, frozen):
    evening = organise(3, house_rules={"dice": 2}).start()
    stay_up(frozen, timedelta(minutes=15))
    game = evening.games[0].bid(6, 6)

    stay_up(frozen, clock.OVERTIME)

    assert [(entry["type"], entry.get("by")) for entry in game.log[-2:]] == [
        ("liar", "clock"),
        ("time", None),
    ]


def test_an_outage_is_added_to_a_round_and_to_its_last_hand(organise, frozen):
    evening = organise(3, house_rules={"dice": 2}).start()
    game = evening.games[0]

    def go_down_for_an_hour():
        frozen.shift(3600)
        clock.sweep()  # It can run before the sweep that notices the outage.
        come_back_up()

    stay_up(frozen, timedelta(minutes=5))
    go_down_for_an_hour()
    assert not game.table.time_up
    assert evening.tournament.deadline == timezone.now() + timedelta(minutes=10)

    stay_up(frozen, timedelta(minutes=10))
    go_down_for_an_hour()
    assert (game.table.time_up, game.table.over) == (True, False)
    assert game.game.heat.cut_at == timezone.now() + clock.OVERTIME


def test_a_room_that_loses_its_network_gets_a_long_break_and_plays_on(organise, frozen):
    evening = organise(4, house_rules={"dice": 3}, break_seconds=0).start()
    while not evening.games[0].table.over:
        evening.games[0].meet_deadline()

    clock.sweep()
    assert evening.tournament.deadline == timezone.now() + timedelta(minutes=5)

    assert len(seated(evening.meet_deadline())) == 4
    assert {player.status for player in evening.board.players} == {"in"}


def test_nobody_sits_out_a_final(organise, person):
    evening = organise("anne", "jack", rounds=1, final=True).start()

    with pytest.raises(Conflict, match="No round is left"):
        entering.sit_out(evening.tournament, person("anne"))


def test_a_set_start_needs_nobody_but_waits_a_while_for_players(organise, person, frozen):
    soon = timezone.now() + timedelta(hours=1)
    full, thin, empty = (organise(n, starts_at=soon) for n in (2, 1, 1))
    clock.sweep()
    assert full.tournament.status == "open"

    frozen.move_to(soon)
    clock.sweep()
    assert (full.tournament.status, thin.tournament.status) == ("running", "open")

    entering.join(thin.tournament, person("zoe"))
    frozen.shift(clock.WAITS_FOR_PLAYERS)
    clock.sweep()
    assert (thin.tournament.status, empty.tournament.status) == ("running", "cancelled")


def test_one_that_nobody_starts_is_cancelled_in_the_end(organise):
    assert organise(4).meet_deadline().tournament.status == "cancelled"


def test_programs_neither_enter_nor_move_unless_they_are_allowed(organise, person):
    evening = organise(2)
    with pytest.raises(Forbidden, match="not programs"):
        entering.join(evening.tournament, person("robot"), program=True)

    def move_by_token(game):
        bid = {"type": "bid", "quantity": 1, "face": 2}
        return play.make_move(game.id, game.user_id(0), bid, game.table.version, by_token=True)

    with pytest.raises(Forbidden, match="for people"):
        move_by_token(evening.start().games[0])
    assert move_by_token(organise(2, programs=True).start().games[0]).state.bids
