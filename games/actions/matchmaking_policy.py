"""Who is seated with whom. Pure: those who wait go in, and their tables come out.

A table at which someone has yet to read the rules does not start. Its people are planned for
again with everyone else a second later, so they can be joined for as long as they wait.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import mode

from games.engine import MIN_PLAYERS

PATIENCE_SECONDS = 15
LONGEST_WAIT_SECONDS = 50
FIRST_GAP = 150  # In rating points.
GAP_PER_SECOND = 50
GUEST_GAP = 100  # A guest makes a game unrated, so registered players meet each other first.
USUAL_LARGEST_TABLE = 4


@dataclass(frozen=True, slots=True)
class Seeker:
    ticket: int
    user: int
    ruleset: int | None  # For someone who takes any game, the one found for them so far.
    size: int | None
    waited: float
    points: int
    guest: bool = False
    program: bool = False
    blocked: frozenset[int] = frozenset()
    any_game: bool = False
    reading: bool = False
    held: bool = False
    listed: bool = True  # Whether their ruleset is.

    @property
    def overdue(self) -> bool:
        return self.waited >= PATIENCE_SECONDS

    @property
    def out_of_time(self) -> bool:
        """They wait for nobody else's reading now, and their game is not changed again."""
        return self.waited >= LONGEST_WAIT_SECONDS

    @property
    def flexible(self) -> bool:
        return self.ruleset is None or (self.any_game and not self.out_of_time)

    def must_read(self, ruleset: int | None) -> bool:
        return self.reading or self.ruleset is None or self.ruleset != ruleset


def seat_everyone(seekers: Iterable[Seeker]) -> list[list[Seeker]]:
    """Whoever has waited longest chooses first. A table of one is a person who gets bots."""
    waiting = sorted(seekers, key=_precedence)
    # Nobody is given other rules to read while there is company at the game that they have.
    tables = [table for table in _seat(waiting, switching=False) if len(table) > 1]
    seated = {seeker.ticket for table in tables for seeker in table}
    tables += _seat([one for one in waiting if one.ticket not in seated], switching=True)
    for alone in [table for table in tables if len(table) == 1]:
        _find_company(alone, [table for table in tables if len(table) > 1])
    return [table for table in tables if table]


def ruleset_for(table: Sequence[Seeker]) -> int | None:
    """The one that somebody needs, or else that most of them have. None if nobody has one."""
    needed = [one.ruleset for one in table if not one.flexible]
    return mode(needed or [one.ruleset for one in table if one.ruleset] or [None])


def _precedence(one: Seeker) -> tuple[int, ...]:
    """Those who named a size or a game go before those who would be happy at their tables."""
    return not one.overdue, not one.held, one.size is None, one.ruleset is None, one.ticket


def _seat(waiting: Sequence[Seeker], *, switching: bool) -> list[list[Seeker]]:
    unseated = {seeker.ticket: seeker for seeker in waiting}
    tables = []
    for first in waiting:
        if first.ticket in unseated and (table := _table_for(first, unseated.values(), switching)):
            tables.append(table)
            for seeker in table:
                del unseated[seeker.ticket]
    return tables


def _table_for(first: Seeker, others: Iterable[Seeker], switching: bool) -> list[Seeker] | None:
    company = sorted(
        (other for other in others if _suits(other, first)),
        key=lambda other: (
            other.held != first.held,  # So a held table stays together.
            other.size not in (None, first.size),
            other.ruleset is None,
            _gap(first, other),
        ),
    )
    table = [first]
    for other in company:
        larger = [*table, other]
        if (switching or len({one.ruleset for one in larger} - {None}) <= 1) and _fits(larger):
            table = larger
    if first.overdue:
        return table if len(table) > 1 or not first.program else None
    return table if _is_enough(table) else None


def _find_company(alone: list[Seeker], tables: Sequence[list[Seeker]]) -> None:
    """Bots come last: after a spare seat at any table, and anyone whom a table can spare."""
    for table in tables:
        if _fits(table + alone):
            table.append(alone.pop())
            return
    for table in tables:
        for other in reversed(table):
            rest = [one for one in table if one is not other]
            if _is_enough(rest) and _fits(rest) and _fits([*alone, other]):
                table.remove(other)
                alone.append(other)
                return


def _suits(other: Seeker, first: Seeker) -> bool:
    if other.program != first.program:
        return False
    if other.ruleset != first.ruleset and not (other.flexible or first.flexible):
        return False
    reach = FIRST_GAP + GAP_PER_SECOND * max(first.waited, other.waited)
    return first.overdue or (other.size in (None, first.size) and _gap(first, other) <= reach)


def _gap(one: Seeker, other: Seeker) -> int:
    return abs(one.points - other.points) + GUEST_GAP * (one.guest != other.guest)


def _is_enough(table: Sequence[Seeker]) -> bool:
    wanted = [one.size or MIN_PLAYERS for one in table]
    return len(table) >= (MIN_PLAYERS if any(one.overdue for one in table) else max(wanted))


def _fits(table: Sequence[Seeker]) -> bool:
    """Nobody gets a larger table than they asked for, or someone whom they may not meet."""
    if len(table) > min((one.size for one in table if one.size), default=USUAL_LARGEST_TABLE):
        return False
    users = {one.user for one in table}
    apart = len(users) < len(table) or any(one.blocked & (users - {one.user}) for one in table)
    return not apart and len({one.program for one in table}) == 1 and _agree_on_game(table)


def _agree_on_game(table: Sequence[Seeker]) -> bool:
    ruleset = ruleset_for(table)
    if any(one.ruleset != ruleset and not one.flexible for one in table):
        return False
    if any(one.any_game for one in table) and not all(one.listed for one in table):
        return False
    ready = [one for one in table if not one.must_read(ruleset)]
    return len(ready) == len(table) or not any(one.out_of_time for one in ready)
