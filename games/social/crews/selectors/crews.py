"""Who is in a crew, and who is at its table."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from games.models import Lobby, Member
from games.selectors.names import Claim, distinct_names, names_of
from games.selectors.portraits import portraits_of
from games.selectors.rooms import PublicTerms, public_terms
from games.social.crews.models import Crew, Membership


class Mate(NamedTuple):
    """A member, told apart from any namesake in the crew."""

    user_id: int
    name: str
    portrait: str
    guest: bool
    owner: bool


class Sitter(NamedTuple):
    name: str
    portrait: str
    away: bool


class OpenTable(NamedTuple):
    """As one member sees it."""

    code: str
    size: int
    playing: bool
    sitters: tuple[Sitter, ...]
    seated: bool
    barred: bool  # Its host has removed them.
    all_here: bool

    @property
    def here(self) -> int:
        return sum(not sitter.away for sitter in self.sitters)

    @property
    def full(self) -> bool:
        return len(self.sitters) >= self.size


class CrewRow(NamedTuple):
    crew: Crew
    portraits: list[str]  # Of its members.
    table: OpenTable | None


def open_tables(crew: Crew) -> QuerySet[Lobby]:
    """One, or none."""
    return Lobby.objects.filter(of_crew__crew=crew, closed_at=None)


def mates_of(crew: Crew) -> list[Mate]:
    """The longest-standing first."""
    users = [place.user for place in crew.memberships.select_related("user")]
    names = distinct_names([Claim(user.name, registered=not user.is_guest) for user in users])
    return [
        Mate(user.pk, name, user.portrait, user.is_guest, owner=user.pk == crew.owner_id)
        for user, name in zip(users, names, strict=True)
    ]


def crews_of(user_id: int) -> list[CrewRow]:
    """Those with an open table first. It takes one query for someone with none, or else three."""
    own = Crew.objects.filter(memberships__user=user_id).order_by("memberships__joined_at", "pk")
    return sorted(rows_of(list(own), user_id), key=lambda row: row.table is None)


def rows_of(crews: list[Crew], user_id: int) -> list[CrewRow]:
    members: dict[int, dict[int, str]] = defaultdict(dict)
    places = Membership.objects.filter(crew__in=crews)
    for crew_id, pk, portrait in places.values_list("crew_id", "user_id", "user__portrait"):
        members[crew_id][pk] = portrait
    seated: dict[int, list[Member]] = defaultdict(list)
    barred: dict[int, bool] = {}
    removal = Lobby.objects.filter(pk=OuterRef("lobby"), removed=user_id)
    at_tables = Member.objects.filter(lobby__of_crew__crew__in=crews).annotate(bars=Exists(removal))
    for member in at_tables.select_related("user", "lobby__of_crew", "lobby__game"):
        seated[member.lobby.of_crew.crew_id].append(member)
        barred[member.lobby.of_crew.crew_id] = member.bars
    return [
        CrewRow(
            crew,
            list(members[crew.pk].values()),
            _table(seated[crew.pk], set(members[crew.pk]), user_id, barred.get(crew.pk, False)),
        )
        for crew in crews
    ]


def terms_of(crew: Crew) -> PublicTerms:
    return public_terms(crew.new_table())


def _table(
    seated: list[Member], member_ids: set[int], user_id: int, barred: bool
) -> OpenTable | None:
    """A closed lobby has nobody in it. One with only outsiders is as good as none."""
    here = {member.user_id for member in seated}
    if not here & member_ids:
        return None
    lobby = seated[0].lobby
    away = [member.away and not lobby.clock.slow for member in seated]
    sitters = tuple(map(Sitter, names_of(seated), portraits_of(seated), away))
    all_here = member_ids <= {user_id, *(member.user_id for member in seated if not member.away)}
    return OpenTable(
        lobby.code, lobby.size, lobby.playing, sitters, user_id in here, barred, all_here
    )
