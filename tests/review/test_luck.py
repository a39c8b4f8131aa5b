"""The review's luck and judgement must be what a reader gets by adding up what it prints."""

import re

import pytest

from games.engine import PRESETS
from games.rendering.narrator.reviews import move_with_odds
from games.review.summary import review
from tests.engine.playouts import NAMES, random_record

UNALIKE = ("pirate", "snyd", "spot-on", "calza", "stars", "chui-niu")
SURE = {"had to": 100, "could not": 0, "under 1%": 0.5, "over 99%": 99.5}


def printed_chance(decision):
    """The last that is given, which is by the bids where there were any to read."""
    sentence = move_with_odds(decision, NAMES)
    *_, words = re.findall("|".join([*SURE, r"\d+(?=%)"]), sentence)
    return (SURE[words] if words in SURE else int(words)) / 100


def seeded_games(preset, aloud=False):
    rules = PRESETS[preset].rules.changed({"dice": 3, "rounds": 5, "aloud": aloud})
    return (review(random_record(rules, 2 + seed % 3, seed)) for seed in range(3))


@pytest.mark.parametrize(("preset", "aloud"), [*((p, False) for p in UNALIKE), ("snyd", True)])
def test_rounds_expected_are_the_printed_odds_added_up(preset, aloud):
    for game in seeded_games(preset, aloud):
        settled = [played for played in game.rounds if played.reveal]
        at_risk = [
            decision
            for played in settled
            for decision in played.decisions[-2 if played.reveal.call == "liar" else -1 :]
        ]
        for seat, score in enumerate(game.scores()):
            printed = [printed_chance(decision) for decision in at_risk if decision.seat == seat]
            assert score.expected == pytest.approx(sum(printed), abs=0.0051 * len(printed))
            assert score.luck == pytest.approx(score.won - float(f"{score.expected:.1f}"))


def test_a_clear_mistake_never_counts_as_good_judgement():
    for game in seeded_games("classic"):
        assert all(score.sound + score.mistakes <= score.choices for score in game.scores())
