"""The eight places round the table."""

from collections.abc import Sequence

from games.engine import MAX_PLAYERS, View
from games.engine.views import SeatView
from games.rendering.table.fragments import blank, fragment
from games.rendering.table.showdown import LiftedCup, Showdown
from games.templatetags.dice import bid as draw_bid

SEAT_REGIONS = tuple(f"table_seat_{seat}" for seat in range(MAX_PLAYERS))
EMPTY_SEATS = {region: blank(region, "li") for region in SEAT_REGIONS}


def seats(
    view: View, shown: Showdown | None, hands: Sequence[Sequence[int]] | None
) -> dict[str, str]:
    cups = shown.cups if shown else [LiftedCup(tuple(sorted(hand))) for hand in hands or ()]
    bids = view["round"]["bids"] if view["round"] and not shown else []
    latest = {bid["seat"]: draw_bid(bid["quantity"], bid["face"]) for bid in bids}
    regions: dict[str, str] = dict(EMPTY_SEATS)
    for number, seat in enumerate(view["seats"]):
        cup = cups[number] if cups and cups[number].hand else None
        regions[SEAT_REGIONS[number]] = fragment(
            "seat",
            {"name": seat["name"], "latest": latest.get(number), "dice": cup and cup.dice},
            number=number,
            label=label(seat),
            held=seat["dice"],
            place=seat["place"],
            on_turn=number == view["turn"],
            counted=bool(cup and cup.marks),
            stair=bool(cup and cup.stair),
            change=cup.change if cup else 0,
            shedding=bool(shown and shown.shedding),
        )
    return regions


def label(seat: SeatView) -> str:
    """The one thing that others most need to know about whoever is in a seat."""
    if seat["left"]:
        return "left"
    if seat["stand_in"]:
        return "bot stands in"
    if seat["bot"]:
        return "bot"
    if seat["late"] and seat["place"] is None:
        return "away"
    return "program" if seat["program"] else "guest" if seat["guest"] else ""
