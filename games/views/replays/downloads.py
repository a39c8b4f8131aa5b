"""Records to keep: one game's, or all of a person's."""

import json
from collections.abc import AsyncIterator
from datetime import datetime
from typing import Any

from asgiref.sync import sync_to_async
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from accounts import limits
from accounts.models import User
from accounts.views.visitors import AuthenticatedRequest
from games import lanes
from games.selectors.history import history_of
from games.selectors.records import first_records, record_of
from games.views.replays.ended import EndedGame, of_ended_game

EXPORTS = limits.Limit(
    "exports", 20, 3600, gettext_lazy("You have downloaded your games many times over.")
)

Bookmark = tuple[datetime | None, int]


@of_ended_game
def record(request: HttpRequest, ended: EndedGame) -> HttpResponse:
    headers = _saved_as(f"liars-dice-{ended.game.id}.json")
    line = _line(record_of(ended.game))
    return HttpResponse(line, content_type="application/json", headers=headers)


@require_safe
@login_required
def export_games(request: AuthenticatedRequest) -> StreamingHttpResponse:
    limits.spend(EXPORTS, str(request.user.pk))
    # Django would gzip each chunk of an async stream apart, and browsers keep only the first.
    headers = _saved_as("liars-dice-games.jsonl") | {"Content-Encoding": "identity"}
    lines = _all_lines(request.user)
    return StreamingHttpResponse(lines, content_type="application/jsonl", headers=headers)


async def _all_lines(user: User) -> AsyncIterator[str]:
    """Async, because under ASGI Django reads a plain iterator to its end before sending any."""
    bookmark = None
    while True:
        lines, bookmark = await sync_to_async(_next_lines)(user, bookmark)
        if bookmark is None:
            return
        yield lines


def _next_lines(user: User, after: Bookmark | None) -> tuple[str, Bookmark | None]:
    seats = history_of(user).order_by("ended_at", "pk")
    if after:
        seats = seats.filter(ended_at__gte=after[0]).exclude(ended_at=after[0], pk__lte=after[1])
    with lanes.ARCHIVE.entered():  # The request left its lane when the download began.
        records = first_records(seats)
        lines = "".join(map(_line, records.values()))
    last = next(reversed(records), None)
    return lines, (last.ended_at, last.pk) if last else None


def _line(record: dict[str, Any]) -> str:
    return json.dumps(record) + "\n"


def _saved_as(filename: str) -> dict[str, str]:
    return {"Content-Disposition": str(content_disposition_header(True, filename))}
