"""The eight places round the table."""

from collections.abc import Sequence

from games.engine import MAX_PLAYERS, View
from games.engine.views import SeatView
from games.rendering.narrator.verdicts import Cup, Verdict
from games.rendering.regions import Region
from games.rendering.table.blanks import blanks

SEAT_IDS = [f"table_seat_{seat}" for seat in range(MAX_PLAYERS)]
NO_SEATS = blanks(*SEAT_IDS, tag="li")


def seats(
    view: View, verdict: Verdict | None, hands: Sequence[Sequence[int]] | None
) -> dict[str, Region]:
    """Cups are lifted if there is a `verdict` on the table, or if `hands` are given."""
    if verdict:
        cups = dict(enumerate(verdict.cups()))
    else:
        cups = {n: Cup(view["seats"][n]["name"], sorted(h)) for n, h in enumerate(hands or ())}
    bids = view["round"]["bids"] if view["round"] and not verdict else []
    latest = {bid["seat"]: bid for bid in bids}
    regions = {}
    for number, seat in enumerate(view["seats"]):
        cup = cups.get(number)
        context = {
            "number": number,
            "name": seat["name"],
            "label": label(seat),
            "held": seat["dice"],
            "place": seat["place"],
            "latest": latest.get(number),
            "cup": cup if cup and cup.hand else None,
            "change": cup.change if cup else 0,
            "shedding": bool(verdict and verdict.shedding),
        }
        regions[SEAT_IDS[number]] = Region("table/regions/cups.html#seat", context)
    return regions


def label(seat: SeatView) -> str:
    """The one thing that others most need to know about whoever is in a seat."""
    if seat["left"]:
        return "left"
    if seat["stand_in"]:
        return "stand_in"
    if seat["bot"]:
        return "bot"
    if seat["late"] and seat["place"] is None:
        return "away"
    return "program" if seat["program"] else "guest" if seat["guest"] else ""


def cups_are_up(view: View) -> bool:
    """Whether the last call still lies on the table."""
    if view["phase"] == "bidding" or view["status"] == "aborted" or not view["last_reveal"]:
        return False
    move = view["last_move"]
    return view["phase"] == "reveal" or move is None or move["type"] != "leave"
