from functools import partial

import pytest

from games.models import Game, Lobby
from games.tournaments.actions import clock, entering, organising
from tests.playing import race

pytestmark = pytest.mark.django_db(transaction=True)


def test_two_starts_deal_one_round(organise):
    evening = organise(6, table_size=2)

    race(*[partial(organising.start, evening.tournament, evening.organiser)] * 2)

    assert (evening.tournament.round, Game.objects.count(), Lobby.objects.count()) == (1, 3, 3)


def test_sweeps_that_overlap_score_and_deal_once(organise, caplog):
    evening = organise(6, table_size=2, rounds=5, break_seconds=0).start()

    for number in (1, 2, 3):
        for game in evening.games:
            evening.settle(game)
        race(*[clock.sweep] * 3)

        assert (evening.tournament.round, Game.objects.count()) == (number + 1, 3 * number + 3)
        assert sum(points for *_, points in evening.standings) == 3 * number
    assert not caplog.records


def test_whoever_comes_or_goes_as_it_starts_is_playing_or_not(organise, person):
    for _ in range(3):
        evening = organise("anne", "jack", "mary", format="knockout")
        tournament, zoe, anne = evening.tournament, person("zoe"), person("anne")

        race(
            partial(organising.start, tournament, evening.organiser),
            partial(entering.join, tournament, zoe),
            partial(entering.leave, tournament, anne),
        )

        table = evening.games[0].table
        playing = {table.controllers[seat].name for seat in table.state.seats_in}
        assert playing == {p.name for p in evening.board.players if p.status == "in"}
        assert "anne" not in playing
