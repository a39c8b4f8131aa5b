"""What the people and bots at one table are called."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import NamedTuple, Protocol

from accounts.models import User
from accounts.names import display_name, name_key
from games.bots import LEVELS

NAMING = ("user__username", "user__nickname", "bot", "user_id")


class Claim(NamedTuple):
    name: str
    registered: bool = False


class Occupant(Protocol):
    @property
    def user(self) -> User | None: ...
    @property
    def bot(self) -> str: ...


def names_of(occupants: Iterable[Occupant]) -> tuple[str, ...]:
    """For a lobby's members or a game's seats, in order."""
    return distinct_names(
        tuple(
            claim(o.user.username, o.user.nickname) if o.user else bot_claim(o.bot)
            for o in occupants
        )
    )


def claim(username: str | None, nickname: str) -> Claim:
    return Claim(display_name(username, nickname), registered=bool(username))


def claim_of(username: str | None, nickname: str, bot: str, user_id: int | None) -> Claim:
    """From the `NAMING` of a member or a seat."""
    return claim(username, nickname) if user_id else bot_claim(bot)


def bot_claim(level: str) -> Claim:
    return Claim(LEVELS[level].name)


@lru_cache(maxsize=2048)
def distinct_names(claims: tuple[Claim, ...]) -> tuple[str, ...]:
    """A registered name is its owner's. A bot or guest who would share one gets a number."""
    taken = {name_key(name) for name, registered in claims if registered}

    def first_free(name: str) -> str:
        numbered = (name if n == 1 else f"{name} {n}" for n in count(1))
        free = next(candidate for candidate in numbered if name_key(candidate) not in taken)
        taken.add(name_key(free))
        return free

    return tuple(name if registered else first_free(name) for name, registered in claims)
