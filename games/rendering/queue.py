"""What the queue's pages say of a wait."""

import math
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from games.models import Ticket
from games.selectors.queue import crowds, lobbies_that_fit


def wait_of(ticket: Ticket, patience: timedelta, longest: timedelta) -> dict[str, Any]:
    """The queue looks for people for `patience`, and waits for readers until `longest`."""
    if ticket.is_reading:
        return {"stage": "reading"} | _fuse(ticket.reading_until, ticket.reading_time)
    if ticket.held:
        return {"stage": "held"} | _fuse(ticket.joined_at + longest, longest)
    looking = {"stage": "looking", "lobbies": lobbies_that_fit(ticket)}
    return looking | _others(ticket) | _fuse(ticket.joined_at + patience, patience)


def _fuse(end: datetime | None, whole: timedelta) -> dict[str, Any]:
    left = end - timezone.now() if end else whole
    return {"seconds": whole.seconds, "seconds_left": max(0, math.ceil(left.total_seconds()))}


def _others(ticket: Ticket) -> dict[str, Any]:
    everyone, own = crowds(ticket.user_id), ticket.ruleset
    if own is None:
        return {"rivals": sum(one.people for one in everyone if one.listed or not one.slug)}
    suitable = (own.slug, None) if own.listed else (own.slug,)
    return {
        "rivals": sum(one.people for one in everyone if one.slug in suitable),
        "elsewhere": [one for one in everyone if one.listed and one.slug != own.slug],
    }
