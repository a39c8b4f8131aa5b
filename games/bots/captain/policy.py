"""How often the Captain makes each legal move, hand by hand."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from games.bots.captain import book
from games.bots.captain.charts import FACES, Array, Setup, chart
from games.bots.captain.duels import plans
from games.bots.captain.network import Network, hedge
from games.bots.captain.reading import read_table
from games.bots.captain.rounds import EXACT, RUNGS, Rounds
from games.bots.captain.sight import look
from games.bots.position import Choice, Position
from games.engine.entries import Hand

WEIGHTS = Path(__file__).with_name("weights.npz")
RARE = 0.05  # Moves with less than this part of the likeliest move's share are only noise.


def strategy(position: Position, legal: list[Choice], hands: Sequence[Hand]) -> Array:
    """[hand, legal move]: the mix that the seat on turn would play with each of `hands`."""
    if len(position.others) > 1:
        return _by_network(position, legal, hands)
    if sum(position.dice) > 2:
        return plans.strategy(position, legal, hands)
    mix = np.array([book.shares(position, legal, die) for (die,) in hands], float)
    # The book lists only positions that the Captain's own play reaches. In a review, or as a
    # stand-in, it can inherit others from a person.
    if (unlisted := ~mix.any(1)).any():
        mix[unlisted] = plans.strategy(position, legal, hands)[unlisted]
    mix /= mix.sum(1, keepdims=True)
    return mix


@cache
def network() -> Network:
    return Network.load(WEIGHTS)


def _by_network(position: Position, legal: list[Choice], hands: Sequence[Hand]) -> Array:
    showing = np.array([[hand.count(face + 1) for face in range(FACES)] for hand in hands])
    rounds, each = _replay(position), np.zeros(len(hands), int)
    sight = look(rounds.only(each), showing, read_table(rounds)[each])
    sight.allowed[:, EXACT] &= "exact" in legal
    shares = hedge(network().judge(sight).regrets, sight.allowed)
    shares *= shares >= RARE * shares.max(1, keepdims=True)

    moves = [(quantity, n // RUNGS + 1) for n, quantity in enumerate(sight.rungs[0].tolist())]
    column = {choice: n for n, choice in enumerate([*moves, "liar", "exact"])}
    weighed = [n for n, choice in enumerate(legal) if choice in column]
    mix = np.zeros((len(hands), len(legal)))
    mix[:, weighed] = shares[:, [column[legal[n]] for n in weighed]]
    mix /= mix.sum(1, keepdims=True)
    return mix


def _replay(position: Position) -> Rounds:
    seats = [seat for seat, dice in enumerate(position.dice) if dice]
    setup = Setup(position.rules, tuple(position.dice[seat] for seat in seats), position.palifico)
    opener = position.bids[0].seat if position.bids else position.seat
    assert opener is not None
    rounds = Rounds.start(chart(setup), np.array([0]), np.array([seats.index(opener)]))
    for made in position.bids:
        rounds.bid(np.array([made.bid.quantity]), np.array([made.bid.face - 1]))
    return rounds
