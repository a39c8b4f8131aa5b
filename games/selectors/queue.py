"""Who is waiting for a quick match, and for what."""

from typing import NamedTuple

from django.db.models import Count, F
from django.utils import timezone

from games.models import Lobby, Ticket

LOBBIES_SHOWN = 3


class Crowd(NamedTuple):
    """The people who wait for one ruleset. With no slug, those who take any game."""

    slug: str | None
    name: str | None
    listed: bool | None
    people: int


def free_tickets() -> list[Ticket]:
    """Those that can be seated now: not reading the rules, nor held for someone who is.

    One query and one instant say who is reading, or a party could be let go without its reader.
    """
    if not (ready := set(Ticket.objects.ready().values_list("pk", flat=True))):
        return []
    # A reader whose page is silent for a moment still holds their party.
    waiting, now = Ticket.objects.waiting().select_related("user", "ruleset"), timezone.now()
    held = {ticket.party for ticket in waiting if ticket.holds_party(now)}
    return [t for t in waiting if t.pk in ready and not t.is_reading(now) and t.party not in held]


def is_held(ticket: Ticket) -> bool:
    """Whether it waits for someone at its table to read the rules."""
    party = Ticket.objects.waiting().filter(party=ticket.party) if ticket.party else []
    return any(one.holds_party(timezone.now()) for one in party)


def crowds(user_id: int | None) -> list[Crowd]:
    """The other people who have no table yet, in the order of the rulesets."""
    others = Ticket.objects.ready().filter(program=False, bot="").exclude(user=user_id)
    others = others.exclude(held_until__gt=timezone.now())
    rows = others.values_list("ruleset__slug", "ruleset__name", "ruleset__listed")
    ordered = rows.annotate(Count("pk")).order_by("ruleset__position", "ruleset__name")
    return [Crowd(*row) for row in ordered]


def lobbies_that_fit(ticket: Ticket) -> list[Lobby]:
    lobbies = Lobby.objects.listed()
    if ticket.ruleset:
        lobbies = lobbies.filter(ruleset_slug__in=ticket.ruleset.slugs)
    lobbies = lobbies.exclude(host__blocks__blocked=ticket.user_id)
    lobbies = lobbies.exclude(host__blocked_by__blocker=ticket.user_id)
    if ticket.size:
        lobbies = lobbies.filter(size=ticket.size)
    with_room = lobbies.annotate(seated=Count("members")).filter(seated__lt=F("size"))
    return list(with_room.select_related("host")[:LOBBIES_SHOWN])
