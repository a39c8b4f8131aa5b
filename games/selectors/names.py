"""What the people and bots at one table are called.

The names are in English, as records and the API give them. `games.rendering.names` translates those
of bots and deleted players for a page.
"""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Annotated, NamedTuple, Protocol

from django.db.models import Q
from pydantic import PlainSerializer, PlainValidator

from accounts.models import User
from accounts.names import display_name, name_key
from games.bots import LEVELS
from games.engine.table import BotName

NAME_FIELDS = ("user__username", "user__nickname", "name", "bot", "user_id", "name_number")

# For values that go to other processes as JSON, where a `BotName` would become a plain string.
SentName = Annotated[
    str,
    PlainValidator(lambda sent: BotName(sent["bot"]) if isinstance(sent, dict) else sent),
    PlainSerializer(lambda name: {"bot": str(name)} if isinstance(name, BotName) else name),
]


class Claim(NamedTuple):
    """The name that someone has, before it is told apart from the others at their table."""

    name: str
    registered: bool = False
    number: int = 0  # The one that they already go by, or 0.


class MemberOrSeat(Protocol):
    @property
    def user(self) -> User | None: ...
    @property
    def name(self) -> str: ...
    @property
    def bot(self) -> str: ...
    @property
    def name_number(self) -> int: ...


def bot_name(level: str) -> BotName:
    return BotName(LEVELS[level].name)


def names_of(rows: Iterable[MemberOrSeat]) -> tuple[str, ...]:
    """For a lobby's members or a game's seats, in order."""
    return distinct_names(claims_of(rows))


def claims_of(rows: Iterable[MemberOrSeat]) -> list[Claim]:
    return [
        claim_of(user.username, user.nickname, row.name, row.bot, user.pk, row.name_number)
        if (user := row.user)
        else claim_of(None, "", "", row.bot, None, row.name_number)
        for row in rows
    ]


def claim_of(
    username: str | None, nickname: str, name: str, bot: str, user_id: int | None, number: int = 0
) -> Claim:
    """From the `NAME_FIELDS` of a member or a seat."""
    if user_id is None:
        return Claim(bot_name(bot), number=number)
    if name:
        return Claim(name, number=number)
    return Claim(display_name(username, nickname), bool(username), number)


def distinct_names(claims: Sequence[Claim]) -> tuple[str, ...]:
    return tuple(map(numbered, (claim.name for claim in claims), name_numbers(claims)))


def name_numbers(claims: Sequence[Claim]) -> list[int]:
    """A registered name is its owner's. A bot or guest keeps their number, or gets a free one."""
    numbers = [int(claim.registered) for claim in claims]
    taken = {name_key(claim.name) for claim in claims if claim.registered}

    def take(name: str, number: int) -> bool:
        key = name_key(numbered(name, number))
        free = key not in taken
        taken.add(key)
        return free

    for index, (name, registered, number) in enumerate(claims):
        if number and not registered and take(name, number):
            numbers[index] = number
    return [
        number or next(n for n in count(1) if take(claim.name, n))
        for claim, number in zip(claims, numbers, strict=True)
    ]


def numbered(name: str, number: int) -> str:
    if number <= 1:
        return name
    return BotName(f"{name} {number}") if isinstance(name, BotName) else f"{name} {number}"


def in_any_case(field: str, typed: str) -> Q:
    # SQLite folds the case of ASCII letters only.
    casings = {typed, typed.lower(), typed.title(), typed.upper()}
    return Q(**{f"{field}__iexact": typed}) | Q(**{f"{field}__in": casings})
