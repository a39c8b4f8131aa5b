"""Which portrait each player at one table has. No two are alike."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from accounts.portraits import CREW, dealt_portrait
from games.models import Lobby, Member, Seat
from games.selectors.names import names_of

# For the bots at a table whose level's portrait is taken.
SPARE_ROBOTS = ("kettle", "propeller", "cog", "aerials", "funnel", "bell")
# A bot's portrait is named after its level, unless one of the crew has that name.
RENAMED = {"cook": "stewpot"}


class Wish(NamedTuple):
    """The portrait that someone has at this table, if that is settled, and the one they bring."""

    settled: str
    own: str = ""


class Holders(NamedTuple):
    own: str
    others: dict[str, str]  # By portrait, the name of whoever has it.


def bot_portrait(level: str) -> str:
    return RENAMED.get(level, level)


def holders(lobby: Lobby, member: Member) -> Holders:
    """Who has which, as one member sees it: in the lobby, and at the table of a running game."""
    playing = Seat.objects.filter(game_id=lobby.game_id, ended_at=None)
    tables: list[Sequence[Member | Seat]] = [
        list(rows.select_related("user")) for rows in (playing, lobby.members.all())
    ]
    own, others = member.portrait, {}
    for rows in tables:
        for row, name, portrait in zip(rows, names_of(rows), portraits_of(rows), strict=True):
            if (row.user_id, row.name) == (member.user_id, member.name):
                own = portrait
            else:
                others[portrait] = name
    return Holders(own, others)


def portraits_of(rows: Iterable[Member | Seat]) -> list[str]:
    """For a lobby's members or a game's seats, in order."""
    return distinct_portraits(wishes_of(rows))


def wishes_of(rows: Iterable[Member | Seat]) -> list[Wish]:
    return [
        wish_of(row.portrait, row.user.portrait if row.user else None, row.name, row.bot)
        for row in rows
    ]


def wish_of(settled: str, of_user: str | None, name: str, bot: str) -> Wish:
    """From a member's or a seat's fields. `of_user` is None for a bot that stands in for nobody."""
    if of_user is None:
        return Wish(settled, bot_portrait(bot))
    return Wish(settled, dealt_portrait(name) if name else of_user)


def distinct_portraits(wishes: Sequence[Wish]) -> list[str]:
    """What is settled stays. The others have their own if it is free, or else a spare."""
    given = [""] * len(wishes)
    for choices in ([wish.settled for wish in wishes], [wish.own for wish in wishes]):
        for index, portrait in enumerate(choices):
            if not given[index] and portrait not in given:
                given[index] = portrait
    for index, wish in enumerate(wishes):
        given[index] = given[index] or own_or_spare(wish.own, given)
    return given


def own_or_spare(own: str, taken: Collection[str]) -> str:
    """A spare is the next that is free. Only a long evening's chat and tally can use them up."""
    if own and own not in taken:
        return own
    start = CREW.index(own) if own in CREW else 0
    robots = SPARE_ROBOTS if own and own not in CREW else ()
    spares = robots + CREW[start:] + CREW[:start]
    return next((one for one in spares if one not in taken), CREW[start])
