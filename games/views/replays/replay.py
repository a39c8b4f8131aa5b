"""Stepping through an ended game on the same table as live play."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.rendering.narrator import reviews
from games.rendering.table import public_regions, seat_regions
from games.views.replays.ended import EndedGame, of_ended_game


@of_ended_game
def replay(request: HttpRequest, ended: EndedGame) -> HttpResponse:
    context = _frame(request, ended) | {"overview": ended.review.overview}
    return render(request, "replays/replay.html", context)


@of_ended_game
def frame(request: HttpRequest, ended: EndedGame) -> HttpResponse:
    """Only the regions, for the page's script to swap."""
    return render(request, "replays/frame.html", _frame(request, ended))


def _frame(request: HttpRequest, ended: EndedGame) -> dict[str, Any]:
    game = ended.game
    shown = ended.frame(_number(request, "move") or 0)
    seat = _number(request, "seat")
    viewpoint = seat if seat in range(len(ended.players)) else None
    table = shown.seen_by(None, ended.players, game.id, game.seal)
    own = shown.seen_by(
        ended.reader if viewpoint is None else viewpoint, ended.players, game.id, game.seal
    )
    private = seat_regions(own)
    public = public_regions(shown.as_heard(table), shown.state.hands if viewpoint is None else None)
    if game.rules.aloud:  # The notes say whether ones are wild, which an earlier bid decides.
        public["table_notes"] = public_regions(table)["table_notes"]
    decision = shown.decision
    return {
        "ended": ended,
        "game": game,
        "frame": shown,
        "viewpoint": viewpoint,
        "regions": public | {region: private[region] for region in ("table_you", "table_hand")},
        "caption": reviews.caption(shown, ended.names, viewpoint),
        "annotations": decision.annotations
        if decision and viewpoint in (None, decision.seat)
        else (),
    }


def _number(request: HttpRequest, name: str) -> int | None:
    """A mangled link still shows the game."""
    try:
        return int(request.GET.get(name, ""))
    except ValueError:
        return None
