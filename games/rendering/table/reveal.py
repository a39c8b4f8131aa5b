"""The regions that show a call and how it came out."""

from functools import lru_cache

from django.utils.safestring import SafeString

from games.rendering.table.fragments import fragment
from games.rendering.table.phrases import bid_row
from games.rendering.table.showdown import Showdown


def count(shown: Showdown) -> SafeString:
    _, quantity, face = shown.bid
    return fragment("count", exact=shown.exact, quantity=quantity, face=face, found=shown.found)


def verdict(shown: Showdown) -> SafeString:
    return fragment("verdict", {"told": _told(shown)})


@lru_cache(maxsize=2000)  # It stays for a round, at each of that many tables.
def last_reveal(shown: Showdown) -> SafeString:
    cups = [
        fragment("last_cup", {"name": name, "dice": cup.dice}, change=cup.change, stair=cup.stair)
        for name, cup in zip(shown.names, shown.cups, strict=True)
        if cup.hand
    ]
    bids = [bid_row(shown.names[seat], quantity, face) for seat, quantity, face in shown.bids]
    slots = {
        "round": str(shown.round),
        "told": _told(shown),
        "cups": SafeString("".join(cups)),
        "bids": SafeString("".join(bids)),
    }
    return fragment("last_reveal", slots)


@lru_cache(maxsize=8)
def _told(shown: Showdown) -> SafeString:
    slots = {
        "headline": shown.headline(),
        "call": shown.call(),
        "finding": shown.finding(),
        "cost": shown.cost(),
    }
    return fragment("told", slots)
