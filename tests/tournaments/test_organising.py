import pytest
from django.utils import timezone

from accounts.refusals import Conflict, Forbidden
from games.tournaments.actions import clock, entering, organising
from games.tournaments.rendering.winners import headline

POWERS = [
    (organising.start, ()),
    (organising.pause, ()),
    (organising.resume, ()),
    (organising.call_time, ("game",)),
    (organising.remove, (1,)),
    (organising.readmit, (1,)),
    (organising.end_early, ()),
]


def seconds_to_next_round(evening):
    return (evening.tournament.deadline - timezone.now()).total_seconds()


def test_only_the_organiser_and_staff_run_it(organise, person):
    evening = organise("anne", "jack")

    for action, arguments in POWERS:
        with pytest.raises(Forbidden, match="Only the organiser"):
            action(evening.tournament, person("anne"), *arguments)
        action(evening.tournament, person("sam", is_staff=True), *arguments)

    assert evening.tournament.over


def test_it_starts_once_and_with_two_players(organise):
    with pytest.raises(Conflict, match="needs two"):
        organise(1).start()
    with pytest.raises(Conflict, match="already started"):
        organise(2).start().start()


def test_a_pause_lets_games_finish_and_holds_the_next_round(organise, frozen):
    evening = organise(4).start()

    organising.pause(evening.tournament, evening.organiser)
    evening.play_round()
    frozen.shift(3600)
    clock.sweep()
    assert evening.tournament.round == 1

    organising.resume(evening.tournament, evening.organiser)
    assert seconds_to_next_round(evening) == 10
    assert evening.meet_deadline().tournament.round == 2


def test_a_break_can_be_cut_short_and_a_second_tap_adds_nothing(organise, frozen):
    evening = organise(4, break_seconds=300).start().play_round()
    assert seconds_to_next_round(evening) == 300

    organising.resume(evening.tournament, evening.organiser)
    frozen.shift(4)
    organising.resume(evening.tournament, evening.organiser)

    assert seconds_to_next_round(evening) == 6


def test_a_pause_that_is_forgotten_ends_the_tournament(organise):
    evening = organise(4).start().play_round()

    organising.pause(evening.tournament, evening.organiser)

    assert evening.meet_deadline().tournament.status == "finished"


def test_time_is_called_on_one_table_of_this_tournament_only(organise):
    evening, other = organise(4, table_size=2).start(), organise(2).start()

    for game in (evening.games[1], other.games[0]):
        organising.call_time(evening.tournament, evening.organiser, game.id)

    assert [game.table.time_up for game in evening.games + other.games] == [False, True, False]
    assert [heat.time_up for heat in evening.board.heats] == [False, True]


def test_someone_removed_resigns_and_stays_out_until_readmitted(organise, person):
    evening = organise("anne", "jack", "mary").start()
    anne = evening.entrant("anne").pk

    organising.remove(evening.tournament, evening.organiser, anne)
    entering.leave(evening.tournament, person("anne"))

    assert evening.play_round().standings == [(1, "jack", 1), (2, "mary", 0.5)]
    with pytest.raises(Forbidden, match="removed you"):
        entering.join(evening.tournament, person("anne"))
    organising.readmit(evening.tournament, evening.organiser, anne)
    entering.join(evening.tournament, person("anne"))
    assert "anne" in evening.meet_deadline().tables[0]


def test_ending_early_keeps_what_has_been_played_and_calls_off_the_rest(organise):
    evening = organise(4, table_size=2).start()
    done, running = evening.games
    evening.settle(done)

    organising.end_early(evening.tournament, evening.organiser)
    evening.settle(running)  # Just before the clock calls it off.
    clock.sweep()

    assert evening.tournament.status == "finished"
    assert [points for *_, points in evening.standings] == [1, 0, 0, 0]
    assert evening.entrant(min(evening.tables[0])).won


def test_ending_before_any_result_cancels_it(organise):
    evening = organise(3, table_size=2).start()

    organising.end_early(evening.tournament, evening.organiser)
    clock.sweep()

    assert (evening.tournament.status, evening.tournament.deadline) == ("cancelled", None)
    assert evening.games[0].game.status == "aborted"
    assert not evening.tournament.entrants.filter(won=True).exists()


def test_ending_early_does_not_count_the_bye_of_a_round_with_no_result(organise):
    evening = organise(3, table_size=2).start().play_round().meet_deadline()

    organising.end_early(evening.tournament, evening.organiser)

    assert [points for *_, points in evening.standings] == [1, 1, 0]


def test_someone_removed_takes_no_place_in_a_knockouts_next_round(organise):
    evening = organise(8, format="knockout").start()
    first, second, third, fourth = evening.tables[0]
    evening.games[0].move("leave", 3).move("leave", 2)

    organising.remove(evening.tournament, evening.organiser, evening.entrant(second).pk)
    evening.play_round()

    statuses = [evening.entrant(name).status for name in (first, second, third, fourth)]
    assert statuses == ["in", "removed", "in", "out"]


def test_the_only_player_who_was_not_removed_wins(organise):
    evening = organise("anne", "jack", rounds=1).start()

    organising.remove(evening.tournament, evening.organiser, evening.entrant("jack").pk)
    clock.sweep()

    assert evening.entrant("anne").won
    assert "anne" in headline(evening.board)
