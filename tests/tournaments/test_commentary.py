"""Which calls and results the big screen is given, and when."""

import pytest

from games.tournaments.actions import clock
from games.tournaments.selectors.commentary import CALLS_WAITING, Commentary

TWO_DICE = {"table_size": 2, "house_rules": {"dice": 2}}


@pytest.fixture
def wait(frozen):
    def wait(seconds, commentary, evening):
        """As the heartbeat does. Gives the tables whose calls are then shown."""
        for _ in range(seconds):
            frozen.shift(1)
            commentary.catch_up(evening.board)
        return [call.table for call in commentary.calls]

    return wait


def test_a_call_is_shown_once_and_not_before_its_table_has_been_told(organise, wait):
    evening = organise(4, **TWO_DICE).start()
    commentary = Commentary(evening.board)
    game = evening.games[1].lose_round()

    assert wait(4, commentary, evening) == []
    assert Commentary(evening.board).calls == ()
    assert wait(1, commentary, evening) == [2]
    game.meet_deadline().bid(1, 2)
    assert wait(6, commentary, evening) == [2]
    assert commentary.calls[0].view["you"] is None


def test_a_table_that_has_gone_on_has_been_told(organise, wait, settings):
    settings.REVEAL_SECONDS = 0
    evening = organise(2, **TWO_DICE).start()
    commentary = Commentary(evening.board)
    evening.games[0].lose_round()

    assert wait(1, commentary, evening) == [1]


def test_a_result_waits_for_the_last_call_but_not_for_a_resignation(organise, wait):
    evening = organise(4, table_size=2, rounds=1).start()
    commentary = Commentary(evening.board)
    evening.settle(evening.games[0])
    clock.sweep()
    wait(1, commentary, evening)
    assert [heat.playing for heat in commentary.board.heats] == [False, True]

    evening.games[1].bid(2, 6).move("liar")
    clock.sweep()
    assert evening.tournament.over
    assert (wait(4, commentary, evening), commentary.board.tournament.over) == ([], False)
    assert (wait(1, commentary, evening), commentary.board.tournament.over) == ([2], True)


def test_a_new_round_starts_with_no_calls(organise, wait):
    evening = organise(2, break_seconds=30).start()
    commentary = Commentary(evening.board)
    evening.games[0].lose_round()
    clock.sweep()
    assert wait(5, commentary, evening) == [1]

    evening.meet_deadline()
    assert (wait(1, commentary, evening), commentary.board.tournament.round) == ([], 2)


def test_a_screen_that_opens_late_has_the_latest_few(organise, wait, frozen):
    evening = organise(10, **TWO_DICE).start()
    for game in evening.games:
        game.lose_round()
        frozen.shift(4)
    commentary = Commentary(evening.board)

    assert [call.table for call in commentary.calls] == [4, 3, 2]
    assert wait(12, commentary, evening) == [5, 4, 3]


def test_a_crowds_calls_are_sampled_at_a_pace_that_can_be_read(
    organise, wait, frozen, django_assert_num_queries
):
    evening = organise(12, **TWO_DICE).start()
    commentary = Commentary(board := evening.board)
    for game in evening.games:
        game.lose_round()
    with django_assert_num_queries(1 + CALLS_WAITING):
        commentary.catch_up(board)
    with django_assert_num_queries(1):
        commentary.catch_up(board)

    shown = [wait(seconds, commentary, evening) for seconds in (5, 2, 1, 3, 3, 9)]
    assert shown == [[1], [1], [2, 1], [3, 2, 1], [4, 3, 2], [4, 3, 2]]
