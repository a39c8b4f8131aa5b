"""Who sits where in a round, as a pure function.

It fills the tables in order of points, and then swaps two players for as long as that lowers a
cost: of repeat meetings, of unlike scores at a table, and of a table whose players have all opened.
"""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, cycle, islice, pairwise
from typing import NamedTuple

from games.tournaments.scoring import POINT

DUEL = 2
# Costs, beside that of unlike scores: each player's distance from their table's mean, squared.
REPEAT = 0.5  # For each earlier meeting of two who sit together.
REPEAT_IN_A_DUEL = 10_000.0  # No difference of scores is worse.
OPENINGS = 0.001  # It only chooses between seatings that are otherwise much alike.
BYE = 4.0  # For each point that its player has.
EFFORT = 10_000  # Fresh starts times players squared. A small field has few swaps to find a way by.


class History(NamedTuple):
    """What the rounds so far say about one player."""

    player: int
    points: int
    met: Mapping[int, int]  # How often they have sat with each other player.
    openings: int
    byes: int


class Seating(NamedTuple):
    tables: list[list[int]]  # The leaders' table first, and at each the opener first.
    bye: int | None


def seat(histories: Sequence[History], table_size: int, rng: random.Random) -> Seating:
    """For two players or more. There are as few tables as can be, and as even."""
    attempts = []
    for plan, bye in islice(_starts(histories, table_size, rng), 1 + EFFORT // len(histories) ** 2):
        plan.improve()
        attempts.append((plan.cost() + (BYE * bye.points / POINT if bye else 0), plan, bye))
        if not plan.repeats() and len(attempts) == 1:
            break
    _, plan, bye = min(attempts, key=lambda attempt: attempt[0])
    tables = sorted(plan.tables(), key=lambda table: -sum(h.points for h in table) / len(table))
    return Seating([_opener_first(table, rng) for table in tables], bye.player if bye else None)


def table_sizes(players: int, table_size: int) -> list[int]:
    """How many sit at each. In duels, an odd player has a bye."""
    if table_size == DUEL:
        return [DUEL] * (players // DUEL)
    count = math.ceil(players / table_size)
    return [players * (table + 1) // count - players * table // count for table in range(count)]


def _starts(
    histories: Sequence[History], table_size: int, rng: random.Random
) -> Iterator[tuple["_Plan", History | None]]:
    """The first is in order of points, and the rest are shuffled."""
    order = sorted(rng.sample(histories, len(histories)), key=lambda history: -history.points)
    needs_bye = table_size == DUEL and len(order) % 2
    byes: Sequence[History | None] = _due_a_bye(order) if needs_bye else [None]
    for bye in cycle(byes):
        yield _Plan([history for history in order if history is not bye], table_size), bye
        rng.shuffle(order)


def _due_a_bye(order: Sequence[History]) -> list[History]:
    """The last first. A latecomer has come to play, so is passed over if they can be."""

    def turn(history: History) -> tuple[int, bool]:
        return history.byes, not history.met

    first = min(map(turn, order))
    return [history for history in reversed(order) if turn(history) == first]


def _opener_first(table: list[History], rng: random.Random) -> list[int]:
    rng.shuffle(table)
    opener = min(table, key=lambda history: history.openings)
    return [opener.player, *(history.player for history in table if history is not opener)]


class _Plan:
    """Players at tables, with the totals from which a swap's cost follows in a few steps."""

    def __init__(self, order: list[History], table_size: int) -> None:
        self.sizes = table_sizes(len(order), table_size)
        count, cuts = len(self.sizes), accumulate(self.sizes, initial=0)
        self.histories = order
        self.repeat = REPEAT_IN_A_DUEL if table_size == DUEL else REPEAT
        self.table_of: dict[int, int] = {}
        self.points, self.openings = [0.0] * count, [0] * count  # By table.
        # By player and table: how often they have met those who now sit there.
        self.known = {history.player: [0] * count for history in order}
        for table, (start, end) in enumerate(pairwise(cuts)):
            for history in order[start:end]:
                self._count(history, table, +1)

    def tables(self) -> list[list[History]]:
        tables: list[list[History]] = [[] for _ in self.sizes]
        for history in self.histories:
            tables[self.table_of[history.player]].append(history)
        return tables

    def repeats(self) -> int:
        return sum(self.known[player][table] for player, table in self.table_of.items()) // 2

    def cost(self) -> float:
        squares = sum((history.points / POINT) ** 2 for history in self.histories)
        tables = zip(self.points, self.openings, self.sizes, strict=True)
        totals = sum((OPENINGS * opened**2 - points**2) / size for points, opened, size in tables)
        return self.repeat * self.repeats() + squares + totals

    def improve(self) -> None:
        """Until no swap helps."""
        waiting = {
            history.player: history for history in self.histories if history.met or history.points
        }
        while waiting:
            _, one = waiting.popitem()
            other = max(self.histories, key=lambda other: self._gain(one, other))
            if self._gain(one, other) > OPENINGS / 100:  # Not a rounding error.
                changed = self._swap(one, other)
                waiting |= {
                    h.player: h for h in self.histories if self.table_of[h.player] in changed
                }

    def _gain(self, one: History, other: History) -> float:
        a, b = self.table_of[one.player], self.table_of[other.player]
        if a == b:
            return 0
        mine, theirs = self.known[one.player], self.known[other.player]
        repeats = mine[a] + theirs[b] - mine[b] - theirs[a] + 2 * one.met.get(other.player, 0)
        points = self._growth(self.points, a, b, (other.points - one.points) / POINT)
        openings = self._growth(self.openings, a, b, other.openings - one.openings)
        return self.repeat * repeats + points - OPENINGS * openings

    def _growth(self, totals: Sequence[float], a: int, b: int, moved: float) -> float:
        """Of the totals' squares over their tables' sizes, if `moved` goes from table b to a."""
        size_a, size_b = self.sizes[a], self.sizes[b]
        return moved * ((moved + 2 * totals[a]) / size_a + (moved - 2 * totals[b]) / size_b)

    def _swap(self, one: History, other: History) -> tuple[int, int]:
        a, b = self.table_of[one.player], self.table_of[other.player]
        for history, was, now in ((one, a, b), (other, b, a)):
            self._count(history, was, -1)
            self._count(history, now, +1)
        return a, b

    def _count(self, history: History, table: int, sign: int) -> None:
        self.table_of[history.player] = table
        self.points[table] += sign * history.points / POINT
        self.openings[table] += sign * history.openings
        for other, times in history.met.items():
            if other in self.known:
                self.known[other][table] += sign * times
