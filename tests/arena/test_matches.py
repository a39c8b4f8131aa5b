from collections import Counter

import pytest

from games.arena.matches import Match
from games.arena.players import Entrant, find_entrant
from games.arena.scores import Share, tally
from games.engine import Rules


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
    scores = sorted((score.wins.count, score.liar.count) for score in tally([finishes]))
    assert scores == [(0, 1), (0.5, 0), (0.5, 0)]


def test_the_interval_is_wilsons():
    assert Share(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
