"""What a screen reader is told: the game as a story, a line for each thing that happens."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine import View
from games.engine.views import BidView, RoundView
from games.engine.words import of_face
from games.rendering.table.phrases import debts, departure, named, outcome
from games.rendering.table.showdown import last_showdown


class Line(NamedTuple):
    key: str  # The same however often it is sent, so that the page can drop a repeat.
    text: str
    past: bool = False  # From before this round: someone who has just arrived is spared it.


def announcements(before: View | None, after: View) -> str:
    """All that `after` shows and `before` did not, to append to the live region."""
    if before and before["id"] != after["id"]:
        before = None
    lines = [
        f'<p data-line="{after["id"]}.{key}"{" data-past" if past else ""}>{text}</p>'
        for key, text, past in _story(before, after)
    ]
    if before and before["paused"] != after["paused"] and after["status"] == "running":
        lines.append(f"<p>The game {'is paused' if after['paused'] else 'goes on'}.</p>")
    if not lines:
        return ""
    return SafeString(f'<div id="announcer" hx-swap-oob="beforeend">{"".join(lines)}</div>')


def notice(message: str) -> str:
    return format_html('<div id="notice" hx-swap-oob="innerHTML"><p>{}</p></div>', message)


def _story(before: View | None, after: View) -> Iterator[Line]:
    reveal, current = after["last_reveal"], after["round"]
    gone = [
        number
        for number, seat in enumerate(after["seats"])
        if seat["left"] and not (before and before["seats"][number]["left"])
    ]
    early = [seat for seat in gone if reveal and not reveal["hands"][seat]]
    yield from (_departure(before, after, seat) for seat in early)
    if reveal and reveal["round"] != _last_call(before):
        past = before is None and after["phase"] == "bidding"
        yield from (line._replace(past=past) for line in _settled_round(before, after))
    yield from (_departure(before, after, seat) for seat in gone if seat not in early)
    if current and after["phase"] == "bidding":
        yield from _round(before, after, current)
    if after["phase"] == "over" and not (before and before["phase"] == "over"):
        yield Line("over", f"{outcome(after)}. {debts(after)}".strip())


def _last_call(view: View | None) -> int | None:
    return view["last_reveal"]["round"] if view and view["last_reveal"] else None


def _round(before: View | None, after: View, played: RoundView) -> Iterator[Line]:
    number, known = played["number"], before and before["phase"] == "bidding" and before["round"]
    if known and known["number"] == number:
        told = len(known["bids"])
    else:
        told = 0
        yield Line(f"{number}", f"Round {number}{', palifico' if played['palifico'] else ''}.")
    for index, bid in enumerate(played["bids"][told:], told):
        latest = played is after["round"] and index == len(played["bids"]) - 1
        yield Line(f"{number}.{index}", _bid(after, bid, late=latest and _by_clock(after, "bid")))


def _bid(view: View, bid: BidView, *, late: bool) -> str:
    name = named(view["seats"][bid["seat"]]["name"])
    lateness = "ran out of time and " if late else ""
    return f"{name} {lateness}bid {of_face(bid['quantity'], bid['face'])}."


def _settled_round(before: View | None, after: View) -> Iterator[Line]:
    reveal, shown, current = after["last_reveal"], last_showdown(after), after["round"]
    assert reveal
    assert shown
    palifico = bool(current and current["number"] == shown.round and current["palifico"])
    played: RoundView = {"number": shown.round, "palifico": palifico, "bids": reveal["bids"]}
    yield from _round(before, after, played)
    lateness = "Time ran out. " if _by_clock(after, "liar") else ""
    told = f"{lateness}{shown.call()} {shown.finding()} {shown.headline()}. {shown.cost()}"
    yield Line(f"{shown.round}.call", told)


def _departure(before: View | None, after: View, seat: int) -> Line:
    move, name = after["last_move"], after["seats"][seat]["name"]
    if move and move["type"] == "leave" and move["seat"] == seat:
        return Line(f"left.{seat}", departure(name, timed_out=move["by"] == "clock"))
    return Line(f"left.{seat}", f"{named(name)} left the game.", past=before is None)


def _by_clock(view: View, kind: str) -> bool:
    move = view["last_move"]
    return bool(move and move["by"] == "clock" and move["type"] == kind)
