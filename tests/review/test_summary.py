from collections import Counter
from dataclasses import replace
from itertools import product
from statistics import mean

import pytest
from hypothesis import given

from games.rendering.narrator.reviews import move_with_odds
from games.review.marks import places_at_stake
from games.review.summary import review
from tests.engine.playouts import NAMES, any_game, examples, random_record
from tests.review.stories import story


def test_luck_is_rounds_won_against_rounds_expected_by_reading_the_bids():
    game = review(story("5 5: 2 5, liar"))
    (anne, jack), call = game.scores(), game.rounds[0].decisions[-1].made
    assert (anne.won, anne.expected) == (1, pytest.approx(1 / 6))
    assert (jack.won, jack.expected) == (0, call.read)
    assert call.read < call.plain == pytest.approx(5 / 6)


def test_a_sound_call_that_lost_is_bad_luck_and_a_sure_bid_is_none():
    anne, jack = review(story("66666 23234: 5 6, liar")).scores()
    assert jack.luck < -0.5 < anne.luck == 0


def test_calling_a_bid_that_you_hold_yourself_is_not_bad_luck():
    assert [score.luck for score in review(story("23 55: 2 5, liar")).scores()] == [1, 0]


def test_a_spot_on_call_is_only_the_callers_gamble():
    anne, jack = review(story("2 4: 1 4, spot on", preset="spot-on")).scores()
    assert (anne.calls, jack.calls, jack.won) == (0, 1, 1)


def test_judgement_is_the_same_however_the_hidden_dice_fell():
    won, lost = (review(story(f"{a} 55666: 3 5, liar")).scores()[1] for a in ("22334", "52334"))
    assert (won.won, lost.won, won.mistakes) == (1, 0, 1)
    assert replace(won, won=0, expected=0) == replace(lost, won=0, expected=0)


def test_the_clocks_moves_are_no_part_of_judgement():
    jack = review(story("22334 55666: 3 5, liar by clock")).scores()[1]
    assert (jack.choices, jack.mistakes) == (0, 0)


def test_the_chart_follows_everyones_dice_through_a_departure():
    game = review(story("22 33 44: 1 6, liar", "2 33 44: 1 2, leave", "2 - 44: 1 6, liar"))
    assert game.dice_by_round() == [(2, 2, 2), (1, 2, 2), (1, 0, 2), (0, 0, 2)]


def test_turning_points_favour_a_costly_mistake_and_the_last_dice():
    game = review(
        story(
            "2233 5566: 2 5, liar",
            "2233 566: 1 5, 2 6, liar",
            "2233 56: 1 5, 2 2, liar",
            "2233 5: 1 5, 2 2, liar",
        )
    )
    points = game.turning_points()
    assert len(points) == 3
    assert (points[0].step.before.round, points[-1].step.before.round) == (1, 4)


def marks_story(*losers, players=2, rounds=None):
    hands = " ".join("2" * players)
    told = [f"{hands}: 1 6 from {seat}, liar from {(seat + 1) % players}" for seat in losers]
    return story(*told, aloud=True, penalty="loser_takes_mark", rounds=rounds or len(losers))


@pytest.mark.parametrize(("players", "losers"), [(2, (0, 1, 0)), (3, (1, 0)), (4, (2, 2, 3, 0))])
def test_a_mark_is_worth_the_places_that_it_costs_over_every_way_the_game_could_go(players, losers):
    after = review(marks_story(*losers, players=players, rounds=6)).end

    def expected_place(taken):
        endings = [
            Counter((*taken, *rest)) for rest in product(range(players), repeat=6 - len(taken))
        ]
        return mean(
            sum((marks[0] > marks[seat]) + (marks[0] == marks[seat]) / 2 for seat in range(players))
            for marks in endings
        )

    swing = expected_place(losers) - expected_place((*losers[:-1], 1))
    assert places_at_stake(after, loser=0, winner=1) == pytest.approx(swing)


def test_under_marks_a_round_is_no_turning_point_once_the_result_is_certain():
    points = review(marks_story(0, 0, 0, 1, 1)).turning_points()
    assert [point.step.before.round for point in points] == [1, 2, 3]


@examples(25)
@given(any_game)
def test_any_game_can_be_reviewed_to_any_point(game):
    rules, players, number = game
    record = random_record(replace(rules, dice=min(rules.dice, 2), rounds=3), players, number)
    for log in (record["log"], record["log"][: number % len(record["log"])], []):
        reviewed = review(record | {"log": log})
        decisions = [decision for played in reviewed.rounds for decision in played.decisions]
        assert len(decisions) == sum(entry["type"] not in ("roll", "leave") for entry in log)
        assert all(move_with_odds(d, NAMES).endswith(".") for d in reviewed.turning_points())
