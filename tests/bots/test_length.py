import pytest

from games.arena.house_rules import read_rules
from games.arena.matches import Match
from games.arena.players import Entrant
from games.bots import choose
from games.bots.length import likely_moves
from tests.engine.playouts import some_rules


@pytest.mark.parametrize(
    "line",
    [
        "stars",
        "chui-niu",
        "chui-niu dice=2",
        "taenkeboks rounds=5 wild_ones=never",
        "classic dice=3 least_opening=above_players",
    ],
)
def test_the_likely_length_is_near_that_of_games_between_bosuns(line):
    slug, *changes = line.split()
    rules, moves = read_rules(slug, changes), []

    def play(seen, rng):
        moves.append(choose("bosun", seen, rng))
        return moves[-1]

    list(Match([Entrant("bosun", play)] * 4, rules, games=4, seed=1))
    assert likely_moves(rules, 4) == pytest.approx(len(moves) / 4, rel=0.25)


def test_any_rules_have_a_length():
    for number, rules in enumerate(some_rules(40)):
        assert likely_moves(rules, 2 + number % 4) >= 2
