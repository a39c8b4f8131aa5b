"""Sentences that the table both shows and speaks. People's names stay text in all of them."""

from collections.abc import Sequence
from html import escape

from django.utils.safestring import SafeString

from games.engine import View
from games.engine.words import together
from games.templatetags.dice import bid as draw_bid


def named(name: str) -> SafeString:
    """Isolated, so that a right-to-left name does not reorder the sentence around it."""
    return SafeString(f"<bdi>{escape(name)}</bdi>")


def named_together(names: Sequence[str]) -> SafeString:
    return SafeString(together([named(name) for name in names]))


def bid_row(name: str, quantity: int, face: int) -> str:
    return f"<li>{named(name)} {draw_bid(quantity, face)}</li>"


def departure(name: str, *, timed_out: bool) -> SafeString:
    how = "ran out of time and forfeited" if timed_out else "resigned"
    return SafeString(f"{named(name)} {how}.")


def outcome(view: View) -> SafeString:
    """The headline of a game that is over."""
    seats = view["seats"]
    if view["status"] == "aborted":
        return SafeString("The game was called off")
    if view["liar"] is not None:
        return SafeString(f"{named(seats[view['liar']]['name'])} is the liar and buys the round")
    winners = [seat["name"] for seat in seats if seat["place"] == 1]
    return SafeString(f"{named_together(winners)} {'win' if winners[1:] else 'wins'}")


def debts(view: View) -> SafeString:
    """In a shedding game, whoever left owes a round as the liar does."""
    leavers = [seat["name"] for seat in view["seats"] if seat["left"]]
    if not (leavers and view["status"] == "finished" and is_shedding(view)):
        return SafeString("")
    verb, too = "owe" if leavers[1:] else "owes", "" if view["liar"] is None else " too"
    return SafeString(f"{named_together(leavers)} left, and {verb} a round{too}.")


def is_shedding(view: View) -> bool:
    return bool(view["rules"]["penalty"] == "others_shed_one")
