"""A call, as the table shows and tells it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine import Rules, View
from games.engine.counting import Mark, marks
from games.engine.words import number, of_face, some_dice, together
from games.rendering.table.phrases import is_shedding, named, named_together
from games.templatetags.dice import dice


class MadeBid(NamedTuple):
    seat: int
    quantity: int
    face: int


class LiftedCup(NamedTuple):
    hand: tuple[int, ...]
    marks: tuple[Mark | None, ...] | None = None  # None while there is no bid to count.
    change: int = 0

    @property
    def dice(self) -> SafeString:
        return dice(self.hand, self.marks)

    @property
    def stair(self) -> bool:
        return "stair" in (self.marks or ())


class Showdown(NamedTuple):
    """Hashable, so that whatever is drawn from it is drawn once."""

    round: int
    names: tuple[str, ...]
    hands: tuple[tuple[int, ...], ...]
    changes: tuple[int, ...]
    bids: tuple[MadeBid, ...]
    exact: bool
    caller: int
    found: int
    right: bool
    wild: bool
    stairs: bool
    shedding: bool

    @property
    def bid(self) -> MadeBid:
        return self.bids[-1]

    @property
    def caller_name(self) -> str:
        return self.names[self.caller]

    @property
    def cups(self) -> tuple[LiftedCup, ...]:
        return _cups(self)

    def headline(self) -> SafeString:
        outcome = "wrong" if not self.right else "spot on" if self.exact else "right"
        return format_html("{} was {}", named(self.caller_name), outcome)

    def call(self) -> SafeString:
        return format_html(
            "{} called {} {}’s {}.",
            named(self.caller_name),
            "spot on for" if self.exact else "liar on",
            named(self.names[self.bid.seat]),
            of_face(self.bid.quantity, self.bid.face),
        )

    def finding(self) -> str:
        """As in: There were five, counting two wild ones."""
        wilds = sum((cup.marks or ()).count("wild") for cup in self.cups)
        stairs = sum(cup.stair for cup in self.cups)
        extras = [_some(n, thing) for n, thing in ((wilds, "wild one"), (stairs, "stair")) if n]
        were = {0: "were none", 1: "was one"}.get(self.found, f"were {number(self.found)}")
        return f"There {were}{', counting ' if extras else ''}{together(extras)}."

    def cost(self) -> SafeString:
        return SafeString(" ".join([*self._changes(), *self._exits()]))

    def _changes(self) -> Iterator[str]:
        changed = [seat for seat, change in enumerate(self.changes) if change]
        if not changed:
            yield format_html("{} has a full cup, so gains nothing.", named(self.caller_name))
            return
        change = self.changes[changed[0]]
        verb = "regains" if change > 0 else "sheds" if self.shedding else "loses"
        who = named(self.names[changed[0]])
        if len(changed) > 1:
            (spared,) = (s for s, hand in enumerate(self.hands) if hand and s not in changed)
            who = format_html("Everyone but {}", named(self.names[spared]))
        aside = ", which is good" if self.shedding else ""
        yield format_html("{} {} {}{}.", who, verb, some_dice(abs(change)), aside)

    def _exits(self) -> Iterator[str]:
        seats = zip(self.names, self.hands, self.changes, strict=True)
        if out := [name for name, hand, change in seats if hand and len(hand) + change == 0]:
            verb, fate = "are" if out[1:] else "is", "out and safe" if self.shedding else "out"
            yield format_html("{} {} {}.", named_together(out), verb, fate)


def last_showdown(view: View) -> Showdown | None:
    if not (reveal := view["last_reveal"]):
        return None
    return Showdown(
        round=reveal["round"],
        names=tuple([seat["name"] for seat in view["seats"]]),
        hands=tuple([tuple(sorted(hand)) for hand in reveal["hands"]]),
        changes=tuple(reveal["changes"]),
        bids=tuple([MadeBid(bid["seat"], bid["quantity"], bid["face"]) for bid in reveal["bids"]]),
        exact=reveal["call"] == "exact",
        caller=reveal["caller"],
        found=reveal["count"],
        right=reveal["right"],
        wild=reveal["wild"],
        stairs=view["rules"]["stair"],
        shedding=is_shedding(view),
    )


def cups_are_up(view: View) -> bool:
    """Whether the last call still lies on the table."""
    if view["phase"] == "bidding" or view["status"] == "aborted" or not view["last_reveal"]:
        return False
    move = view["last_move"]
    return view["phase"] == "reveal" or move is None or move["type"] != "leave"


@lru_cache(maxsize=256)
def _cups(shown: Showdown) -> tuple[LiftedCup, ...]:
    rules = Rules(wild_ones="always", stair=shown.stairs)  # Marking reads no other setting.
    return tuple(
        LiftedCup(hand, tuple(marks(rules, hand, shown.bid.face, wild=shown.wild)), change)
        for hand, change in zip(shown.hands, shown.changes, strict=True)
    )


def _some(n: int, thing: str) -> str:
    return f"a {thing}" if n == 1 else f"{number(n)} {thing}s"
