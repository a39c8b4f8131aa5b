"""docs/bots.md has the games that show each margin. These few keep the measures honest."""

from itertools import combinations
from math import exp

import pytest
from openskill.models import PlackettLuce

from benchmarks.bots.ladder import BELOW_THE_CAPTAIN, PIRATE, control
from benchmarks.bots.ratings import PINNED, POINTS_PER_LOGIT, fit
from benchmarks.bots.scoring import PLAIN, first_score
from games.arena.scores import Share
from games.bots import LEVELS
from games.bots.rungs import RUNGS
from games.models.rating import FIRST_MU, FIRST_SIGMA, POINTS_PER_MU


def expected(lead):
    return 1 / (1 + exp(-lead / POINTS_PER_LOGIT))


def test_each_level_is_a_rung_rated_above_the_last():
    ratings = [rung.rating for rung in RUNGS.values()]
    assert list(RUNGS) == list(LEVELS)
    assert ratings == sorted(set(ratings))
    assert {level: RUNGS[level].rating for level in PINNED} == PINNED


def test_the_fit_finds_the_ratings_that_made_the_results():
    true = {"weak": 1100, "fair": 1420, "pinned": 1500, "strong": 1650}
    duels = {
        (a, b): Share(300 * expected(true[a] - true[b]), 300) for a, b in combinations(true, 2)
    }
    assert fit(duels, {"pinned": 1500}) == pytest.approx(true, abs=0.1)


def test_a_settled_player_who_wins_as_the_scale_expects_keeps_their_rating():
    model = PlackettLuce(mu=FIRST_MU, sigma=FIRST_SIGMA)
    mu = FIRST_MU + 200 / POINTS_PER_MU
    teams = [[model.rating(mu, 0.1)], [model.rating(FIRST_MU, 0.1)]]
    gain, loss = (abs(model.rate(teams, ranks=r)[0][0].mu - mu) for r in ([1, 2], [2, 1]))
    assert loss / (gain + loss) == pytest.approx(expected(200), abs=0.001)


@pytest.mark.parametrize("level", BELOW_THE_CAPTAIN)
def test_a_punisher_plays_legally_against_a_bot_without_the_habit(level):
    players = [f"benchmarks.bots.punishers:{level}", control(level)]
    assert first_score(players, PIRATE, games=3, seed=1).wins.games == 3


@pytest.mark.slow
def test_the_punishers_together_win_more_than_plain_odds():
    def wins(player):
        return sum(
            first_score([player.format(level), level], PIRATE, games=15, seed=1).wins.count
            for level in BELOW_THE_CAPTAIN
        )

    assert wins("benchmarks.bots.punishers:{}") > wins(PLAIN) + 5
