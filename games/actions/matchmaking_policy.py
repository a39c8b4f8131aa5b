"""Who is seated with whom. Pure: those who wait go in, and the tables to start come out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from games.engine import MIN_PLAYERS

PATIENCE_SECONDS = 15
FIRST_GAP = 150  # In rating points.
GAP_PER_SECOND = 50
GUEST_GAP = 100  # A guest makes a game unrated, so registered players meet each other first.
USUAL_LARGEST_TABLE = 4


@dataclass(frozen=True, slots=True)
class Seeker:
    ticket: int
    user: int
    ruleset: int | None  # None for any game.
    size: int | None
    waited: float
    points: int
    guest: bool = False
    program: bool = False
    blocked: frozenset[int] = frozenset()
    meets_any_game: bool = True  # May be seated with someone who takes any game.

    @property
    def overdue(self) -> bool:
        return self.waited >= PATIENCE_SECONDS


def seat_everyone(seekers: Iterable[Seeker]) -> list[list[Seeker]]:
    """Whoever has waited longest chooses first. A table of one is a person who gets bots."""
    waiting = sorted(seekers, key=lambda seeker: seeker.ticket)
    # Those who named a size or a game go before those who would be happy at any of their tables.
    waiting.sort(key=lambda one: (not one.overdue, one.size is None, one.ruleset is None))
    unseated = {seeker.ticket: seeker for seeker in waiting}
    tables = []
    for first in waiting:
        if first.ticket in unseated and (table := _table_for(first, unseated.values())):
            tables.append(table)
            for seeker in table:
                del unseated[seeker.ticket]
    return tables


def _table_for(first: Seeker, others: Iterable[Seeker]) -> list[Seeker] | None:
    company = sorted(
        (other for other in others if _suits(other, first)),
        key=lambda other: (
            other.size not in (None, first.size),
            other.ruleset is None,
            _gap(first, other),
        ),
    )
    table = [first]
    for other in company:
        if _has_room(table, other) and all(_may_meet(other, seated) for seated in table):
            table.append(other)
    if first.overdue:
        return table if len(table) > 1 or not first.program else None
    return table if len(table) >= (first.size or MIN_PLAYERS) else None


def _suits(other: Seeker, first: Seeker) -> bool:
    if other.program != first.program or not _agree_on_game(first, other):
        return False
    reach = FIRST_GAP + GAP_PER_SECOND * max(first.waited, other.waited)
    return first.overdue or (other.size in (None, first.size) and _gap(first, other) <= reach)


def _gap(one: Seeker, other: Seeker) -> int:
    return abs(one.points - other.points) + GUEST_GAP * (one.guest != other.guest)


def _has_room(table: Sequence[Seeker], newcomer: Seeker) -> bool:
    """Nobody gets a larger table than they asked for."""
    sizes = [seeker.size for seeker in (*table, newcomer) if seeker.size]
    return len(table) < min(sizes, default=USUAL_LARGEST_TABLE)


def _may_meet(one: Seeker, other: Seeker) -> bool:
    apart = one.user == other.user or one.user in other.blocked or other.user in one.blocked
    return not apart and _agree_on_game(one, other)


def _agree_on_game(one: Seeker, other: Seeker) -> bool:
    if None in (one.ruleset, other.ruleset):
        return one.meets_any_game and other.meets_any_game
    return one.ruleset == other.ruleset
