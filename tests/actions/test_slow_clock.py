from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from accounts.refusals import Refusal, TooMany
from games.actions import (
    clock,
    hosting,
    liveness,
    lobbies,
    matchmaking,
    play,
    presence,
    refereeing,
    starting,
)
from games.actions.lobby_limits import MAX_LOBBIES_AT_ONCE, MAX_SLOW_GAMES_AT_ONCE
from games.engine.clocks import DAY, HOUR
from games.models import Game, Lobby, Member, Pulse
from games.selectors.home import load_home
from games.selectors.live_games import live_table
from tests.playing import Playing, race


@pytest.fixture
def run(frozen, db):
    """Lets seconds pass, with the named web processes and the sweep working."""
    names = {}

    def run(seconds, webs=("one",), sweep=True):
        for _ in range(seconds):
            frozen.shift(1)
            for web in webs:
                names[web] = liveness.stamp_web(names.get(web))
            if sweep:
                clock.sweep()

    run(1)
    return run


@pytest.fixture
def wait(frozen, run):
    """Lets a long time pass on a site that stays up."""

    def wait(seconds):
        frozen.shift(seconds - 1)
        Pulse.objects.update(at=timezone.now())
        run(1)

    return wait


def seconds_left(game):
    return (game.table.deadline - timezone.now()).total_seconds()


def by_clock(game):
    return [(entry["type"], entry["seat"]) for entry in game.log if entry.get("by") == "clock"]


@pytest.mark.parametrize("seconds", [601, 12 * HOUR - 1, 3 * DAY + 1])
def test_a_clock_is_live_or_slow_and_nothing_between(gather, seconds):
    with pytest.raises(Refusal, match="5 to 600 seconds, or for a slow game 12 hours to three"):
        gather("anne", clock=seconds)


def test_a_practice_table_cannot_be_made_slow(rulesets, person):
    lobby = starting.start_practice(anne := person("anne"), rulesets["pirate"], ["bosun"])
    refereeing.call_off(lobby.game_id)
    with pytest.raises(Refusal, match=r"5 to 600 seconds\.$"):
        hosting.change_terms(lobby, anne, turn_seconds=DAY)


def test_a_slow_lobby_that_goes_aloud_is_slow_no_longer(gather):
    lobby = gather("anne", "jack", clock=DAY, private=True)
    hosting.change_terms(lobby, lobby.host, house_rules={"aloud": True})
    assert list(Lobby.objects.live()) == [lobby]


def test_nobody_waits_for_a_shake_or_a_reveal(sit_down, frozen):
    game = sit_down(ruleset="snyd", clock=3 * DAY)
    assert (game.table.phase, seconds_left(game)) == ("bidding", 3 * DAY)
    seen = game.lose_round().view(0)
    assert (seen["phase"], seen["round"]["number"]) == ("bidding", 2)
    assert game.lobby.shake  # For when it is played live again.


def test_a_timeout_makes_the_default_move_and_leaves_the_next_clock_whole(sit_down, wait):
    game = sit_down(clock=DAY)
    wait(DAY - 1)
    assert by_clock(game) == []
    wait(1)
    assert by_clock(game) == [("bid", 0)]
    assert seconds_left(game.bid(2, 2)) == DAY


def test_two_timeouts_in_a_row_forfeit_and_only_a_move_breaks_the_row(sit_down):
    game = sit_down(clock=DAY).meet_deadline().bid(2, 2).bid(3, 2).bid(4, 2)
    game.meet_deadline()
    assert by_clock(game) == [("bid", 0), ("liar", 0)]
    play.come_back(game.id, game.user_id(0))
    if game.table.turn == 1:
        game.bid(1, 2)
    assert by_clock(game.meet_deadline())[-1] == ("leave", 0)
    assert game.view()["seats"][1]["place"] == 1


def test_a_lone_person_keeps_a_slow_game_for_their_whole_clock(sit_down, frozen):
    game = sit_down("anne", bots=["bosun"], clock=3 * DAY)
    frozen.shift(2 * DAY)
    clock.end_forgotten_games()
    assert seconds_left(game) == DAY


def test_the_sweep_sends_for_a_bot_whose_task_was_lost(sit_down, run, monkeypatch):
    game, sent = sit_down("anne", bots=["bosun"], clock=DAY).bid(1, 2), []
    monkeypatch.setattr(clock, "schedule", lambda *task: sent.append(task))
    run(3)
    assert (game.id, "bot") in sent


def test_a_slow_game_cannot_be_paused(sit_down):
    game = sit_down(clock=DAY, private=True)
    with pytest.raises(Refusal, match="cannot be paused"):
        refereeing.set_paused(game.id, game.user_id(0), paused=True)


@pytest.mark.parametrize(
    "outage",
    [{"webs": ()}, {"sweep": False}, {"webs": (), "sweep": False}],
    ids=["web", "sweep", "both"],
)
def test_an_outage_adds_its_own_length(sit_down, run, wait, outage):
    game = sit_down(clock=DAY)
    wait(HOUR)
    run(29, **outage)
    run(1, webs=("restarted",))
    assert seconds_left(game) == DAY - HOUR
    run(90, webs=("restarted",))  # Past the minute in which live clocks are held.
    assert seconds_left(game) == DAY - HOUR - 90


def test_an_outage_past_the_deadline_costs_no_turn(sit_down, run, wait, frozen):
    game = sit_down(clock=DAY)
    wait(DAY - 100)
    frozen.shift(7 * DAY)
    run(1, webs=("restarted",))
    assert (by_clock(game), seconds_left(game)) == ([], 100)
    run(100, webs=("restarted",))
    assert by_clock(game) == [("bid", 0)]


def test_a_turn_that_began_while_the_sweep_was_down_gets_no_more_than_its_clock(sit_down, run):
    game = sit_down(clock=DAY)
    run(30, sweep=False)
    game.bid(1, 2)
    run(10, sweep=False)
    run(1)
    assert seconds_left(game) == DAY


def test_one_web_process_of_two_dying_is_no_outage(sit_down, run):
    game = sit_down(clock=DAY)
    run(5, webs=("one", "two"))
    run(70, webs=("two",))
    assert seconds_left(game) == DAY - 75


@pytest.mark.django_db(transaction=True)
def test_sweeps_that_race_add_an_outage_once(sit_down, wait, frozen):
    game = sit_down(clock=DAY)
    wait(10 * HOUR)
    frozen.shift(HOUR)
    liveness.stamp_web(None)
    race(*[clock.sweep] * 4)
    assert seconds_left(game) == 14 * HOUR


def test_seats_are_kept_without_presence(gather, sit_down, wait):
    waiting, game = gather("anne", "jack", clock=DAY), sit_down("mary", "nell", clock=3 * DAY)
    wait(2 * DAY)
    presence.review_presence()
    presence.review_slow_presence()
    assert waiting.members.count() == 2
    assert (game.table.version, game.lobby.members.filter(away=False).count()) == (1, 2)


def test_with_the_host_gone_half_a_day_anyone_starts_it_with_everyone(gather, person, wait):
    lobby, jack = gather("anne", "jack", "mary", clock=DAY), person("jack")
    for hours, may_start in ((11, False), (2, True)):
        wait(hours * HOUR)
        presence.review_slow_presence()
        presence.arrive(lobby, jack.pk)
        assert lobby.led_by(jack.pk, lobby.members.all()) == may_start
    game = Playing(starting.start_game(lobby, jack).game_id)
    assert [seat["late"] for seat in game.view()["seats"]] == [False] * 3


def test_a_seat_is_freed_a_fortnight_after_both_their_last_visit_and_the_game(sit_down, wait):
    game = sit_down(clock=DAY)
    Member.objects.update(seen_at=timezone.now() - timedelta(days=30))
    game.play_out()
    for days, seated in ((13, 2), (2, 0)):
        wait(days * DAY)
        presence.review_slow_presence()
        assert game.lobby.members.count() == seated


def test_slow_games_have_a_limit_of_their_own_and_bar_nothing_else(
    gather, sit_down, person, rulesets, settings
):
    settings.RATE_LIMITS, anne = True, person("anne")
    for _ in range(MAX_SLOW_GAMES_AT_ONCE):
        sit_down("anne", "jack", clock=DAY)
    for one_more in (["anne"], ["mary", "anne"]):
        with pytest.raises(TooMany, match="You have 20 slow games already"):
            gather(*one_more, clock=DAY)
    assert live_table(anne) is None
    matchmaking.join_queue(anne, rulesets["pirate"])
    matchmaking.play_bots_now(anne, "bosun")
    assert matchmaking.unfinished_match(anne)
    turned = [gather("mary", "anne") for _ in range(MAX_LOBBIES_AT_ONCE - 1)][-1]
    hosting.change_terms(turned, turned.host, turn_seconds=DAY)
    with pytest.raises(TooMany, match="anne has 20 slow games already"):
        starting.start_game(turned, turned.host)


def test_ten_live_lobbies_leave_room_for_a_slow_one(gather, person, rulesets, settings):
    settings.RATE_LIMITS = True
    for _ in range(MAX_LOBBIES_AT_ONCE):
        gather("anne")
    assert lobbies.open_lobby(person("anne"), rulesets["pirate"], 2, turn_seconds=DAY).clock.slow


def test_strangers_are_offered_a_slow_table_until_its_first_game(gather):
    lobby = gather("anne", "jack", clock=DAY)
    assert [one.code for one in load_home().open_lobbies] == [lobby.code]
    game = Playing(starting.start_game(lobby, lobby.host).game_id)
    assert load_home().running_games == ()
    game.play_out()
    assert load_home().open_lobbies == ()


@pytest.mark.parametrize(
    ("index", "rows"),
    [
        ("live_games", lambda: Game.objects.live().filter(deadline__lte=timezone.now())),
        ("slow_deadlines", lambda: Game.objects.filter(slow_deadline__lte=timezone.now())),
        ("live_lobbies", lambda: Lobby.objects.live()),
        ("lobbies_on_offer", lambda: Lobby.objects.listed()),
    ],
)
def test_what_is_read_every_second_has_an_index_without_slow_games(sit_down, index, rows):
    for number in range(12):
        sit_down(f"anne{number}", f"jack{number}", clock=DAY)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE games_game")
        cursor.execute("ANALYZE games_lobby")
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL enable_seqscan = off")
    assert index in rows().explain()


def test_a_sweep_that_stalled_cannot_have_an_outage_added_again(sit_down, wait, run, frozen):
    game = sit_down(clock=DAY)
    wait(10 * HOUR)
    read_before_stalling = Pulse.objects.get(name=Pulse.SITE).at
    frozen.shift(HOUR)
    run(1)
    liveness._stamp_site(read_before_stalling - timedelta(seconds=1), read_before_stalling)
    run(1)
    assert seconds_left(game) == 14 * HOUR - 1


def test_a_timeout_that_cannot_be_saved_is_put_off_and_not_refilled(sit_down, frozen, monkeypatch):
    game = sit_down(clock=3 * DAY)
    frozen.shift(3 * DAY)
    monkeypatch.setattr("games.actions.change.save_table", Mock(side_effect=OperationalError))
    with pytest.raises(OperationalError):
        clock.time_out(game.id, timezone.now())
    assert seconds_left(game) == HOUR / 2


def test_bots_with_no_worker_hold_up_no_timeout(sit_down, wait, monkeypatch):
    monkeypatch.setattr(clock, "SLOW_PER_SWEEP", 1)
    sit_down("mary", bots=["bosun"], clock=DAY).bid(1, 2)
    game = sit_down(clock=DAY)
    wait(DAY)
    assert by_clock(game) == [("bid", 0)]


def test_coming_back_during_a_game_marks_nobody_else_as_away(sit_down, person, frozen):
    game = sit_down(clock=3 * DAY)
    game.lobby.members.filter(user=person("jack")).update(away=True)
    frozen.shift(DAY)
    presence.arrive(game.lobby, person("jack").pk)
    assert not game.lobby.members.filter(away=True).exists()


def test_a_table_that_turns_live_keeps_its_seats_for_the_usual_ten_minutes(gather, wait):
    lobby = gather("anne", "jack", clock=DAY)
    wait(2 * DAY)
    hosting.change_terms(lobby, lobby.host, turn_seconds=30)
    wait(9 * 60)
    presence.review_presence()
    assert lobby.members.count() == 2


@pytest.mark.parametrize(
    ("first", "then", "most"), [(30, DAY, MAX_SLOW_GAMES_AT_ONCE), (DAY, 30, MAX_LOBBIES_AT_ONCE)]
)
def test_changing_pace_is_no_way_round_a_limit(gather, settings, first, then, most):
    settings.RATE_LIMITS = True
    for _ in range(most):
        gather("anne", clock=then)
    lobby = gather("anne", clock=first)
    with pytest.raises(TooMany):
        hosting.change_terms(lobby, lobby.host, turn_seconds=then)
