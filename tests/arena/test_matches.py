import random
from collections import Counter

import pytest

from games.arena.matches import Match
from games.arena.players import Entrant, find_entrant
from games.arena.scores import Share, tally
from games.engine import Rules, view
from games.review.coach import advise
from tests.engine.playouts import table_of
from tests.engine.tabletop import game


def test_everyone_sits_in_every_seat_equally_often_and_behind_everyone():
    seatings = {}

    def play(view, rng):
        seatings[view["id"]] = [seat["name"] for seat in view["seats"]]
        return view["you"]["moves"][-1]

    list(Match([Entrant(name, play) for name in "abc"], Rules(dice=1), games=30, seed=1))
    seats = Counter(place for names in seatings.values() for place in enumerate(names))
    assert list(seats.values()) == [10] * 9
    assert len({tuple(names[:2]) for names in seatings.values()}) == 6


def test_a_shared_first_place_is_split():
    rules = Rules(dice=1, penalty="others_shed_one")
    (finishes,) = Match([find_entrant("deckhand")] * 3, rules, games=1, seed=1)
    scores = sorted((score.wins.count, score.buys.count) for score in tally([finishes]))
    assert scores == [(0, 1), (0.5, 0), (0.5, 0)]


def lowest(view, rng):
    return view["you"]["moves"][0]


def test_those_off_turn_are_asked_clockwise_before_the_one_on_turn_until_one_calls():
    asked = []

    def play(view, rng):
        asked.append(("play", view["you"]["seat"]))
        return view["you"]["moves"][0]

    def interrupt(view, rng):
        asked.append(("interrupt", view["you"]["seat"]))
        return {"type": "liar"} if len(view["round"]["bids"]) == 2 else None

    rules = Rules(penalty="loser_takes_mark", rounds=1, liar_by="anyone")
    list(Match([Entrant("someone", play, interrupt)] * 4, rules, games=1, seed=1))
    assert asked == [("play", 0), ("interrupt", 2), ("interrupt", 3), ("play", 1), ("interrupt", 3)]


def test_whoever_has_the_most_marks_buys():
    def doubter(view, rng):
        return {"type": "liar"}

    # With two faces and wild ones, the lowest bid cannot be false.
    rules = Rules(faces=2, wild_ones="always", bid_ones=False, penalty="loser_takes_mark", rounds=1)
    entrants = [Entrant("a", lowest), Entrant("b", lowest), Entrant("c", lowest, doubter)]
    (finishes,) = Match(entrants, rules.changed({"liar_by": "anyone"}), games=1, seed=1)
    assert finishes == [(0.5, False), (0.5, False), (0, True)]


def test_the_interval_is_wilsons():
    assert Share(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_the_coach_enters_the_arena_and_follows_its_advice_out_of_turn_too():
    coach, rng = find_entrant("coach"), random.Random(1)
    rolled = game("22 33 54 66", "chui-niu")
    wild, fair = (table_of(rolled.bid(quantity, 5).state) for quantity in (8, 5))
    assert coach.play(view(fair, 1), rng) == advise(view(fair, 1)).suggested
    assert coach.interrupt(view(wild, 2), rng) == {"type": "liar"}
    assert coach.interrupt(view(fair, 2), rng) is None


def test_the_coach_beats_the_bosun():
    entrants = [find_entrant("coach"), find_entrant("bosun")]
    coach, _ = tally(Match(entrants, Rules(dice=3, bid_order="face_first"), games=40, seed=1))
    assert coach.wins.interval[0] > 0.5
