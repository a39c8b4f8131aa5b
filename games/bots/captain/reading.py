"""What the other cups hold if their owners' bids are taken at their word."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from games.bots.bosun import RECKLESSNESS
from games.bots.captain.charts import COUNTS, FACES, QUANTITIES, Array
from games.bots.captain.rounds import Rounds


def read_table(rounds: Rounds) -> Array:
    """[face, quantity]: the chance that the cups hidden from the seat on turn hold as many."""
    players = rounds.charts.players[rounds.table]
    odds = np.zeros((len(players), FACES, QUANTITIES), np.float32)
    odds[..., :COUNTS] = _read_cup(rounds, np.arange(len(players)), 1) @ np.tri(COUNTS, dtype="f")
    for places_on in range(2, players.max()):
        rows, reach = np.flatnonzero(players > places_on), (COUNTS - 1) * places_on + 1
        certain = np.ones((len(rows), FACES, COUNTS - 1), np.float32)
        so_far = np.concatenate([certain, odds[rows, :, :reach]], -1)
        windows = sliding_window_view(so_far, reach, -1)[:, :, ::-1]
        cup = _read_cup(rounds, rows, places_on)
        odds[rows, :, :reach] = np.einsum("rfc,rfcq->rfq", cup, windows)
    return odds


def look_up(odds: Array, needed: Array) -> Array:
    """The chances of so many dice. The arrays are alike but for their last axis."""
    starts = np.arange(0, odds.size, QUANTITIES).reshape(*odds.shape[:-1], 1)
    chances: Array = odds.take(starts + np.maximum(needed, 0))
    return chances


def _read_cup(rounds: Rounds, rows: Array, places_on: int) -> Array:
    """[face, count], by Bayes' rule: people prefer bids that look true from where they sit."""
    seat = rounds.seat(places_on)[rows]
    where = (rounds.table[rows], seat, rounds.stage[rows])
    cup: Array = rounds.charts.cups[where]
    row, face = rounds.claims[rows, seat].nonzero()
    needed = rounds.claims[rows[row], seat[row], face, None] - np.arange(COUNTS)
    unseen = rounds.charts.hidden[(*(axis[row] for axis in where), face)]
    weights = cup[row, face] * (RECKLESSNESS + look_up(unseen, needed) ** 2)
    cup[row, face] = weights / weights.sum(1, keepdims=True)
    return cup
