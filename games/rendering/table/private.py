"""The regions that belong to one viewer: their place, hand, controls and menu."""

from django.utils.safestring import SafeString

from games.engine import View
from games.engine.views import You
from games.rendering.table.fragments import blank, fragment
from games.rendering.table.picker import picker
from games.rendering.table.showdown import cups_are_up, last_showdown
from games.templatetags.dice import dice

NO_SEAT = {
    region: blank(region) for region in ("table_you", "table_hand", "table_controls", "table_menu")
}


def seat_regions(
    view: View | None, *, host: bool = False, can_pause: bool = False
) -> dict[str, str]:
    if view is None:
        return dict(NO_SEAT)
    you, running = view["you"], view["status"] == "running"
    absent = _absent(view) if host and running and not view["rated"] else ()
    drawn = {
        "table_you": you and fragment("you", seat=you["seat"]),
        "table_hand": _hand(view, you) if running else None,
        "table_controls": _controls(view, absent, can_pause) if running else None,
        "table_menu": _menu(view, absent, can_pause) if running else None,
    }
    return NO_SEAT | {region: html for region, html in drawn.items() if html}


def _absent(view: View) -> tuple[tuple[int, str], ...]:
    """The other people whom a bot could stand in for."""
    own = view["you"] and view["you"]["seat"]
    return tuple(
        (number, seat["name"])
        for number, seat in enumerate(view["seats"])
        if seat["late"] and seat["dice"] and not (seat["bot"] or seat["stand_in"] or number == own)
    )


def _hand(view: View, you: You | None) -> SafeString:
    if you is None:
        return fragment("hand", instead="You are watching")
    shown = last_showdown(view) if cups_are_up(view) else None
    if shown and (cup := shown.cups[you["seat"]]).hand:
        return fragment("hand", {"hand": cup.dice})
    if you["hand"] and view["round"]:
        # Odd and even rounds differ, so that the same hand twice running still tumbles.
        odd = view["round"]["number"] % 2
        return fragment("hand", {"hand": dice(sorted(you["hand"]))}, secret=True, odd=odd)
    seat = view["seats"][you["seat"]]
    if seat["dice"]:
        return fragment("hand", instead="Your dice are in the cup")
    return fragment("hand", instead="You are out, and watching", place=seat["place"])


def _controls(
    view: View, absent: tuple[tuple[int, str], ...], can_pause: bool
) -> SafeString | None:
    """The one thing that this viewer is being asked, if anything."""
    if view["paused"]:
        return fragment("paused", can_pause=can_pause)
    if (you := view["you"]) and (own := _own_controls(view, you)):
        return own
    if absent and view["phase"] == "bidding":
        return fragment("absent", {"name": absent[0][1]}, seat=absent[0][0])
    return None


def _own_controls(view: View, you: You) -> SafeString | None:
    seat = view["seats"][you["seat"]]
    if seat["stand_in"] and seat["dice"]:
        return fragment("back", stand_in=True)
    if you["moves"]:
        return fragment("roll") if view["phase"] == "rolling" else picker(view, you["moves"])
    reveal = view["last_reveal"] if view["phase"] == "reveal" else None
    if reveal and reveal["hands"][you["seat"]] and not seat["left"]:
        return fragment("ready", ready=seat["ready"])
    if not seat["dice"] and all(other["bot"] for other in view["seats"] if other["dice"]):
        return fragment("skip")
    if seat["late"] and seat["dice"]:
        return fragment("back", stand_in=False)
    return None


def _menu(view: View, absent: tuple[tuple[int, str], ...], can_pause: bool) -> SafeString:
    seat = view["seats"][view["you"]["seat"]] if view["you"] else None
    return fragment(
        "menu",
        playing=bool(seat and seat["dice"]),
        can_pause=can_pause,
        paused=view["paused"],
        absent=absent,
    )
