"""The part of a round that is searched: the turns likeliest to come, as rows of moves."""

import heapq
from collections.abc import Sequence
from itertools import chain, groupby
from typing import NamedTuple

import numpy as np

from games.bots.captain.charts import Array
from games.bots.captain.duels.duel import OPENING, Duel
from games.bots.captain.duels.moves import Moves, moves_over

START = 0  # The row that stands for a side's play before the search.


class Turn(NamedTuple):
    depth: int
    standing: int
    moves: Moves
    before: int = -1  # The turn that led here, by its place in the list.
    by: int = 0  # The move that did, by its place in that turn.


class Tier(NamedTuple):
    """A side's turns at one depth."""

    rows: slice
    turns: slice
    moves: Array  # [place, turn]: the rows of each turn, padded with `START`.
    after: Array  # [row]: the side's own last move.
    earlier: slice  # The rows of the tier before.
    to_earlier: Array  # [earlier row, turn]: 1 where that was the side's last move.


class Rows:
    """All of one side's moves, turn by turn. `START` is the one move of a turn of its own."""

    def __init__(self, turns: Sequence[Turn], own: Sequence[int], theirs: Sequence[int]) -> None:
        """`own` and `theirs` are the row of each side's last move before each turn."""
        turns = [Turn(-1, OPENING, Moves([0], [OPENING])), *turns]
        widths = np.array([len(turn.moves.kinds) for turn in turns])
        self.firsts = widths.cumsum() - widths  # [turn]: its first row.
        self.answers = np.array([START, *theirs])  # [turn]
        self.turn = np.repeat(np.arange(len(turns)), widths)
        self.kind = np.fromiter(chain(*(turn.moves.kinds for turn in turns)), int)
        self.claim = np.fromiter(chain(*(turn.moves.claims for turn in turns)), int)
        self.standing = np.array([turn.standing for turn in turns])[self.turn]
        self.tiers: list[Tier] = []
        last, rows, here = np.array([START, *own]), slice(0, 1), slice(0, 1)
        for _, tier in groupby(turns[1:], key=lambda turn: turn.depth):
            earlier, here = rows, slice(here.stop, here.stop + len(list(tier)))
            rows = slice(earlier.stop, earlier.stop + widths[here].sum())
            places = np.arange(widths[here].max())[:, None]
            moves = np.where(places < widths[here], self.firsts[here] + places, START)
            follows = last[here] == np.arange(earlier.start, earlier.stop)[:, None]
            after = last[self.turn[rows]]
            self.tiers.append(Tier(rows, here, moves, after, earlier, follows.astype(np.float32)))

    def __len__(self) -> int:
        return len(self.turn)

    def totals(self, weights: Array) -> Array:
        """For each row, the sum of the weights of its turn. The weight of `START` is cleared."""
        weights[START] = 0
        sums = np.ones((len(self.firsts), weights.shape[1]), np.float32)
        for tier in self.tiers:
            weights.take(tier.moves, 0).sum(0, out=sums[tier.turns])
        return sums.take(self.turn, 0)

    def reach(self, start: Array, mix: Array) -> Array:
        """The weight of the hands that make each move, from their weight at the start."""
        reach = np.empty_like(mix)
        reach[START] = start
        for tier in self.tiers:
            np.multiply(mix[tier.rows], reach.take(tier.after, 0), out=reach[tier.rows])
        return reach


def grow(duel: Duel, first: int, standing: int, size: int) -> tuple[Rows, Rows]:
    """About `size` moves, with a turn to answer each first move. `first` is the side on turn."""
    turns = _likeliest_turns(duel, first, standing, size)
    sides: tuple[list[int], list[int]] = ([], [])
    first_rows, lengths = {}, [1, 1]
    for number in sorted(range(len(turns)), key=lambda number: turns[number].depth):
        side = (first + turns[number].depth) % 2
        sides[side].append(number)
        first_rows[number] = lengths[side]
        lengths[side] += len(turns[number].moves.kinds)

    # The row of the move that led to each turn. The extra one is for the turn before the first.
    led = [first_rows[turn.before] + turn.by if turn.depth else START for turn in turns] + [START]
    ours, theirs = (
        Rows([turns[n] for n in side], [led[turns[n].before] for n in side], [led[n] for n in side])
        for side in sides
    )
    return ours, theirs


def _likeliest_turns(duel: Duel, first: int, standing: int, size: int) -> list[Turn]:
    turns: list[Turn] = []
    # First those that cannot be left out, and then the likeliest.
    waiting = [(False, -1.0, 0, standing, -1, 0)]
    while waiting:
        optional, priority, depth, claim, before, by = heapq.heappop(waiting)
        if optional and size <= 0:
            break
        moves = moves_over(duel, claim, now=not depth)
        for move, share in _raise_shares(duel, (first + depth) % 2, claim, now=not depth):
            later = (depth > 0, priority * share, depth + 1, moves.claims[move], len(turns), move)
            heapq.heappush(waiting, later)
        turns.append(Turn(depth, claim, moves, before, by))
        size -= len(moves.kinds)
    return turns


def _raise_shares(duel: Duel, side: int, standing: int, *, now: bool) -> list[tuple[int, float]]:
    """A guess at how often each raise is made, by its place among the moves."""
    chances = {
        move: float(duel.public[claim])
        for move, claim in enumerate(moves_over(duel, standing, now=now).claims)
        if claim != standing
    }
    # The safer the best raise, the less often the round ends here.
    raised = min(1, 0.1 + 1.2 * float(duel.room[side][standing])) / (sum(chances.values()) or 1)
    return [(move, chance * raised) for move, chance in chances.items()]
