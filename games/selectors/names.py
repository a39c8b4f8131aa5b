"""What the people and bots at one table are called.

The names are in English, as records and the API give them. `games.rendering.names` translates those
of bots and deleted players for a page.
"""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple, Protocol

from django.db.models import Q

from accounts.models import User
from accounts.names import display_name, name_key
from games.bots import LEVELS

NAME_FIELDS = ("user__username", "user__nickname", "name", "bot", "user_id")


class Claim(NamedTuple):
    """The name that someone has, before it is told apart from the others at their table."""

    name: str
    registered: bool = False


class MemberOrSeat(Protocol):
    @property
    def user(self) -> User | None: ...
    @property
    def name(self) -> str: ...
    @property
    def bot(self) -> str: ...


def names_of(rows: Iterable[MemberOrSeat]) -> tuple[str, ...]:
    """For a lobby's members or a game's seats, in order."""
    claims = [
        claim_of(row.user.username, row.user.nickname, row.name, row.bot, row.user.pk)
        if row.user
        else claim_of(None, "", "", row.bot, None)
        for row in rows
    ]
    return distinct_names(claims)


def claim_of(
    username: str | None, nickname: str, name: str, bot: str, user_id: int | None
) -> Claim:
    """From the `NAME_FIELDS` of a member or a seat."""
    if user_id is None:
        return Claim(LEVELS[bot].name)
    if name:
        return Claim(name)
    return Claim(display_name(username, nickname), registered=bool(username))


def distinct_names(claims: Sequence[Claim]) -> tuple[str, ...]:
    """A registered name is its owner's. A bot or guest who would share one gets a number."""
    taken = {name_key(name) for name, registered in claims if registered}

    def first_free(name: str) -> str:
        numbered = (name if n == 1 else f"{name} {n}" for n in count(1))
        free = next(candidate for candidate in numbered if name_key(candidate) not in taken)
        taken.add(name_key(free))
        return free

    return tuple(name if registered else first_free(name) for name, registered in claims)


def in_any_case(field: str, typed: str) -> Q:
    # SQLite folds the case of ASCII letters only.
    casings = {typed, typed.lower(), typed.title(), typed.upper()}
    return Q(**{f"{field}__iexact": typed}) | Q(**{f"{field}__in": casings})
