"""The reason that is given must be the one that chose the move."""

import re
from collections import Counter

import pytest

from games.arena.matches import Match
from games.arena.players import Entrant, find_entrant
from games.bots.odds import hidden_spread
from games.bots.position import move_by
from games.bots.reading import read_cup
from games.engine import PRESETS, Bid
from games.review.appraisal import appraise
from games.review.explanation import explain, why_best
from tests.engine.playouts import NAMES

TINY = 1e-6


@pytest.fixture(scope="module")
def turns():
    """Positions from seeded games, each with its appraisals and the reason given for the best."""
    met = []

    def decide(position, legal, rng):
        appraisals = appraise(position, legal)
        met.append((position, appraisals, str(why_best(position, appraisals, NAMES))))
        return appraisals[0].choice

    coach = Entrant("coach", lambda view, rng: move_by(decide, view, rng))
    for slug, size in [("pirate", 2), ("snyd", 2), ("stars", 2), ("spot-on", 3), ("dudo", 3)]:
        rivals = [find_entrant("bosun")] * (size - 1)
        list(Match([coach, *rivals], PRESETS[slug].rules.changed({"dice": 3}), games=14, seed=1))
    return met


def saying(words, turns):
    """The turns at which the reason matched, with the best choice and the likeliest other."""
    found = [
        (position, best, max(others, key=lambda other: round(other.read, 9)), others, match)
        for position, (best, *others), reason in turns
        if (match := re.search(words, reason))
    ]
    assert found
    return found


def test_it_calls_a_choice_the_safest_only_if_it_is_with_and_without_the_bids(turns):
    for _, best, _, others, _ in saying("No other choice|No raise has|own dice are enough", turns):
        assert all(best.read > o.read - TINY and best.plain > o.plain - TINY for o in others)


def test_it_cites_a_bidder_only_if_their_bids_made_the_move_likelier(turns):
    for position, best, rival, _, said in saying(r"(\w+) has bid .* (holds?) some", turns):
        seat, face = NAMES.index(said[1]), best.choice.face
        times = Counter((made.seat, made.bid.face) for made in position.bids)[seat, face]
        assert seat != position.seat
        assert times >= 1
        assert best.plain < best.read > rival.read - TINY
        plain = hidden_spread(position.rules, (position.dice[seat],), face, position.wild(face))
        none = read_cup(position, seat, face)[0]
        assert none < plain[0]
        if said[2] == "holds":
            assert (none < 0.5, "twice" in said[0]) == (True, times == 2)


def test_it_warns_of_a_call_only_if_plain_odds_would_have_preferred_it(turns):
    for _, best, _, others, _ in saying("a call is riskier than it looks", turns):
        (call,) = (other for other in others if other.choice == "liar")
        assert call.plain > best.plain
        assert call.read < min(best.read + TINY, call.plain)


@pytest.mark.parametrize(
    ("words", "term"),
    [("wrong call", "upheld"), ("too high", "cornered"), ("room to|passes the risk", "onward")],
)
def test_it_cites_what_happens_next_only_if_that_term_gained_most_on_a_bid_as_likely(
    turns, words, term
):
    for _, best, rival, _, _ in saying(words, turns):
        gains = {
            name: getattr(best.outlook, name) - getattr(rival.outlook, name)
            for name in ("upheld", "cornered", "onward")
        }
        assert rival.read > best.read - TINY
        assert gains[term] == max(gains.values()) > 0


def test_it_explains_passing_up_a_likelier_choice_of_another_kind(turns):
    for _, best, rival, _, _ in saying("It beats calling", turns):
        assert (isinstance(best.choice, Bid), isinstance(rival.choice, Bid)) == (True, False)
        assert best.read - TINY < rival.read < best.outlook.chance
    for _, best, rival, _, _ in saying("could trap you later", turns):
        assert rival.outlook.chance < best.read < rival.read + TINY


def test_it_cites_the_stakes_only_where_they_differ(turns):
    for position, best, rival, _, _ in saying("at stake", turns):
        assert position.rules.stars or "exact" in (best.choice, rival.choice)


def test_every_choice_is_explained_by_its_own_chance(turns):
    for position, appraisals, reason in turns[::10]:
        best, *others = (str(explain(position, each, appraisals, NAMES)) for each in appraisals)
        assert best.endswith(reason)
        for each, words in zip(appraisals[1:], others, strict=True):
            assert not 0.01 < each.read < 0.99 or f" {each.read:.0%} of the time." in words


def test_no_explanation_hedges_twice_or_gives_the_plain_odds_that_its_page_shows(turns):
    said = " ".join(
        str(explain(position, each, appraisals, NAMES))
        for position, appraisals, _ in turns
        for each in appraisals
    )
    assert "all but sure to call" in said
    assert re.findall("about over|about under|by your dice alone", said) == []
