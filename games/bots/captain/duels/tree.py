"""The part of a round that is searched: the turns likeliest to come, as rows of moves."""

import heapq
from collections.abc import Sequence
from itertools import chain, groupby
from typing import NamedTuple

import numpy as np

from games.bots.captain.charts import Array
from games.bots.captain.duels.duel import Duel
from games.bots.captain.duels.moves import Moves, moves_over

START = 0  # The row that stands for a side's play before the search. Its moves are rows 1 onwards.


class Turn(NamedTuple):
    depth: int
    standing: int
    moves: Moves
    before: int = -1  # The turn that led here, by its place in the list.
    by: int = 0  # The move that did, by its place in that turn.


class Level(NamedTuple):
    """A side's turns at one depth."""

    rows: slice
    turns: slice
    earlier: slice  # The rows of the level before.
    after: Array  # [row]: the side's own last move.
    to_turns: Array  # [turn, row]: 1 where the move belongs to the turn.
    to_earlier: Array  # [earlier row, turn]: 1 where that was the side's last move.


class Rows:
    """All of one side's moves, turn by turn. Arrays over moves have no place for `START`."""

    def __init__(self, turns: Sequence[Turn], own: Sequence[int], theirs: Sequence[int]) -> None:
        """`own` and `theirs` are the row of each side's last move before each turn."""
        widths = np.array([len(turn.moves.kinds) for turn in turns], int)
        self.turn = np.repeat(np.arange(len(turns)), widths)
        self.kind = np.fromiter(chain(*(turn.moves.kinds for turn in turns)), int)
        self.claim = np.fromiter(chain(*(turn.moves.claims for turn in turns)), int)
        self.standing = np.array([turn.standing for turn in turns], int)[self.turn]
        self.answers = np.array(theirs, int)  # [turn]
        self.to_turns = (self.turn == np.arange(len(turns))[:, None]).astype(np.float32)
        self.levels: list[Level] = []
        last, rows, here = np.array(own, int), slice(START, 1), slice(0, 0)
        for _, level in groupby(turns, key=lambda turn: turn.depth):
            earlier, here = rows, slice(here.stop, here.stop + len(list(level)))
            rows = slice(earlier.stop, earlier.stop + widths[here].sum())
            moves = slice(rows.start - 1, rows.stop - 1)
            follows = last[here] == np.arange(earlier.start, earlier.stop)[:, None]
            self.levels.append(
                Level(
                    rows=rows,
                    turns=here,
                    earlier=earlier,
                    after=last[self.turn[moves]],
                    to_turns=self.to_turns[here, moves],
                    to_earlier=follows.astype(np.float32),
                )
            )

    def __len__(self) -> int:
        return len(self.turn) + 1

    def reach(self, start: Array, mix: Array) -> Array:
        """[row, hand]: the weight of the hands that make each move, given `mix` as [row, hand]."""
        reach = np.empty_like(mix)
        reach[START] = start
        for level in self.levels:
            np.multiply(mix[level.rows], reach.take(level.after, 0), out=reach[level.rows])
        return reach


def grow(duel: Duel, first: int, standing: int, size: int) -> tuple[Rows, Rows]:
    """About `size` moves, and at least an answer to each first move. `first` is the side on turn."""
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
    # Sorted by whether it may be left out, and then by how unlikely it is.
    waiting = [(False, -1.0, 0, standing, -1, 0)]
    while waiting:
        optional, unlikely, depth, claim, before, by = heapq.heappop(waiting)
        if optional and size <= 0:
            break
        moves = moves_over(duel, claim, now=not depth)
        calls = len(duel.calls) if claim else 0
        chances = duel.public[moves.claims[calls:]] + 1e-9
        goes_on = min(1, 0.1 + 1.2 * duel.room[(first + depth) % 2][claim])
        shares = chances * (unlikely * goes_on / (chances.sum() or 1))
        for move, share in enumerate(shares.tolist(), calls):
            heapq.heappush(
                waiting, (depth > 0, share, depth + 1, moves.claims[move], len(turns), move)
            )
        turns.append(Turn(depth, claim, moves, before, by))
        size -= len(moves.kinds)
    return turns
