"""The regions that are the same for everyone, drawn from a spectator's view."""

from collections.abc import Sequence

from django.utils.safestring import SafeString

from games.engine import View
from games.engine.words import of_face
from games.rendering.table import reveal
from games.rendering.table.fragments import blank, fragment
from games.rendering.table.phrases import bid_row, debts, departure, is_shedding, named, outcome
from games.rendering.table.seats import EMPTY_SEATS, label, seats
from games.rendering.table.showdown import Showdown, cups_are_up, last_showdown

PARTS = (
    *("facts", "seal", "notes", "news", "centre", "turn"),
    *("bids", "verdict", "last_reveal", "result", "standings", "state"),
)
NO_GAME = EMPTY_SEATS | {f"table_{part}": blank(f"table_{part}") for part in PARTS}


def public_regions(
    view: View | None, hands: Sequence[Sequence[int]] | None = None
) -> dict[str, str]:
    """With no view there is no table. `hands` lifts every cup during the bidding, for a replay."""
    if view is None:
        return dict(NO_GAME)
    last = last_showdown(view)
    shown = last if cups_are_up(view) else None
    drawn = {
        "table_facts": _facts(view, shown),
        "table_seal": view["seal"] and fragment("seal", {"seal": view["seal"]}),
        "table_notes": _notes(view),
        "table_news": _news(view),
        "table_centre": reveal.count(shown) if shown else _standing_bid(view),
        "table_turn": _turn(view),
        "table_bids": _bids(view),
        "table_verdict": shown and reveal.verdict(shown),
        "table_last_reveal": last and reveal.last_reveal(last),
        **(_ending(view) if view["phase"] == "over" else {}),
        "table_state": _state(view, shown),
    }
    filled = {region: html for region, html in drawn.items() if html}
    return NO_GAME | seats(view, shown, hands) | filled


def _state(view: View, shown: Showdown | None) -> SafeString:
    """All that changes on every move, for scripts and styles. It never repeats, so is not kept."""
    current = view["round"]
    data = {
        "game": view["id"],
        "version": view["version"],
        "phase": view["phase"],
        "seats": len(view["seats"]),
        "round": current and current["number"],
        "bids": current and len(current["bids"]),
        "call": shown and shown.round,
        "deadline": view["deadline"],
    }
    attributes = "".join(
        [f' data-{key}="{value}"' for key, value in data.items() if value is not None]
    )
    return SafeString(f'<div id="table_state" hidden{attributes}></div>')


def _facts(view: View, shown: Showdown | None) -> SafeString:
    in_play = sum([seat["dice"] for seat in view["seats"]])
    if shown and view["phase"] == "reveal":
        in_play -= sum(shown.changes)
    number = view["round"] and view["round"]["number"]
    return fragment(
        "facts", {"seal": view["seal"][:8]}, number=number, in_play=in_play, rated=view["rated"]
    )


def _notes(view: View) -> SafeString | None:
    if not (current := view["round"]):
        return None
    wild_ones = view["rules"]["wild_ones"]
    ones_bid = wild_ones == "until_bid" and any(bid["face"] == 1 for bid in current["bids"])
    return fragment(
        "notes",
        palifico=current["palifico"],
        wild_ones=wild_ones,
        ones_bid=ones_bid,
        stairs=view["rules"]["stair"],
        shedding=is_shedding(view),
    )


def _news(view: View) -> SafeString | None:
    """A move that nobody saw coming: a departure, or one that the clock made."""
    move = view["last_move"]
    if not move or (move["by"] != "clock" and move["type"] != "leave"):
        return None
    name = view["seats"][move["seat"]]["name"]
    if move["type"] == "leave":
        told = departure(name, timed_out=move["by"] == "clock")
        return fragment("news", {"told": told}, void=view["phase"] == "bidding")
    if view["status"] == "aborted":
        return None
    deed = {"roll": "rolled", "liar": "called liar"}.get(move["type"])
    deed = deed or f"bid {of_face(move['quantity'], move['face'])}"
    told = SafeString(f"{named(name)} ran out of time, so the clock {deed}.")
    return fragment("news", {"told": told})


def _standing_bid(view: View) -> SafeString | None:
    if not (current := view["round"]):
        return None
    if not current["bids"]:
        return fragment("standing", rolling=view["phase"] == "rolling")
    bid = current["bids"][-1]
    name = view["seats"][bid["seat"]]["name"]
    return fragment("standing", {"name": name}, quantity=bid["quantity"], face=bid["face"])


def _turn(view: View) -> SafeString | None:
    if view["paused"] and view["phase"] != "over":
        return fragment("turn", paused=True)
    if view["phase"] == "reveal":
        ready = sum([seat["ready"] and not seat["bot"] for seat in view["seats"]])
        return fragment("turn", ready=ready) if ready else None
    if view["turn"] is None:
        return None
    name = view["seats"][view["turn"]]["name"]
    return fragment("turn", {"name": name}, rolling=view["phase"] == "rolling")


def _bids(view: View) -> SafeString | None:
    """The round's bids, newest first. The list never repeats, but its rows do."""
    if not view["round"]:
        return None
    players = view["seats"]
    rows = [
        bid_row(players[bid["seat"]]["name"], bid["quantity"], bid["face"])
        for bid in reversed(view["round"]["bids"])
    ]
    return SafeString(f'<ol id="table_bids" reversed>{"".join(rows)}</ol>')


def _ending(view: View) -> dict[str, SafeString]:
    ranked = sorted(view["seats"], key=lambda seat: seat["place"] or 0)
    rows = tuple((s["place"], s["name"], label(s), s["rating_change"]) for s in ranked)
    finished = view["status"] == "finished"
    return {
        "table_result": fragment(
            "result",
            {"outcome": outcome(view), "debts": debts(view)},
            emblem="flag" if not finished else "crown" if view["liar"] is None else "tankard",
        ),
        "table_standings": fragment(
            "standings", rows=rows if finished else (), game=view["id"], finished=finished
        ),
    }
