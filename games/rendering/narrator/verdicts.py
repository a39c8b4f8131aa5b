"""How a call came out."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Bid, Rules, View, words
from games.engine.counting import Mark, marks
from games.engine.entries import CallKind
from games.engine.reasons import PluralReason
from games.engine.views import RevealView
from games.rendering.narrator import moves
from games.rendering.narrator.phrases import (
    YOU,
    Name,
    named,
    named_together,
    paragraph,
    spoken_number,
)
from games.rendering.narrator.reasons import translate

# Of all the rules, only `stair` decides which dice are marked once it is known if ones are wild.
WITH_STAIRS = Rules(wild_ones="always", stair=True)
WITHOUT_STAIRS = Rules()


class Cup(NamedTuple):
    """A lifted cup. It is empty if its player was already out."""

    name: str
    hand: list[int]
    marks: list[Mark | None] | None = None  # None if no bid is being counted, as in a replay.
    change: int = 0

    @property
    def stair(self) -> bool:
        return "stair" in (self.marks or ())


class Verdict(NamedTuple):
    """A reveal, and what it takes to tell it. Nothing is worked out until it is asked for."""

    reveal: RevealView
    names: list[str]
    stairs: bool
    shedding: bool
    aloud: bool = False

    @classmethod
    def of(cls, view: View) -> "Verdict | None":
        """Of the last call, if there has been one."""
        if not (reveal := view["last_reveal"]):
            return None
        names = [seat["name"] for seat in view["seats"]]
        rules = view["rules"]
        return cls(reveal, names, rules["stair"], is_shedding(view), rules.get("aloud", False))

    def cups(self) -> list[Cup]:
        rules, reveal = WITH_STAIRS if self.stairs else WITHOUT_STAIRS, self.reveal
        face, hands = reveal["bids"][-1]["face"], map(sorted, reveal["hands"])
        return [
            Cup(name, hand, marks(rules, hand, face, wild=reveal["wild"]), change)
            for name, hand, change in zip(self.names, hands, reveal["changes"], strict=True)
        ]

    def bids(self) -> list[tuple[str, int, int]]:
        return [(self.names[b["seat"]], b["quantity"], b["face"]) for b in self.reveal["bids"]]

    def headline(self) -> str:
        return headline(self.reveal["call"], self._caller(), right=self.reveal["right"])

    def call(self, *, timed_out: bool = False) -> str:
        bidder, quantity, face = self.bids()[-1]
        bid = Bid(quantity, face)
        return moves.call(self.reveal["call"], self._caller(), bidder, bid, timed_out=timed_out)

    def finding(self) -> str:
        cups = self.cups()
        wilds = sum((cup.marks or []).count("wild") for cup in cups)
        found = finding(self.reveal["count"], wilds=wilds, stairs=sum(cup.stair for cup in cups))
        ones_bid = self.aloud and any(bid["face"] == 1 for bid in self.reveal["bids"][:-1])
        return paragraph(found, moves.earlier_ones()) if ones_bid else found

    def cost(self) -> str:
        seats = zip(self.names, self.reveal["hands"], self.reveal["changes"], strict=True)
        cups = [Cup(name, hand, change=change) for name, hand, change in seats if hand]
        return paragraph(self._change(cups), self._exits(cups))

    def _caller(self) -> str:
        return self.names[self.reveal["caller"]]

    def _change(self, cups: list[Cup]) -> str:
        changed = [cup for cup in cups if cup.change]
        if not changed:
            return _("%(name)s has a full cup, so gains nothing.") % {"name": named(self._caller())}
        if len(changed) > 1:
            (cup,) = (cup for cup in cups if not cup.change)
            if self.shedding:
                text = _("Everyone but %(name)s sheds %(dice)s, which is good.")
            else:
                text = _("Everyone but %(name)s loses %(dice)s.")
        else:
            (cup,) = changed
            if cup.change > 0:
                text = _("%(name)s regains %(dice)s.")
            elif self.shedding:
                text = _("%(name)s sheds %(dice)s, which is good.")
            else:
                text = _("%(name)s loses %(dice)s.")
        dice = translate(words.some_dice(abs(changed[0].change)))
        return text % {"name": named(cup.name), "dice": dice}

    def _exits(self, cups: list[Cup]) -> str:
        out = [cup.name for cup in cups if len(cup.hand) + cup.change == 0]
        if not out:
            return ""
        if self.shedding:
            text = ngettext("%(names)s is out and safe.", "%(names)s are out and safe.", len(out))
        else:
            text = ngettext("%(names)s is out.", "%(names)s are out.", len(out))
        return text % {"names": named_together(out)}


def is_shedding(view: View) -> bool:
    return bool(view["rules"]["penalty"] == "others_shed_one")


def headline(kind: CallKind, caller: Name, *, right: bool) -> str:
    if not right:
        text = _("You were wrong") if caller is YOU else _("%(name)s was wrong")
    elif kind == "exact":
        text = _("You were spot on") if caller is YOU else _("%(name)s was spot on")
    else:
        text = _("You were right") if caller is YOU else _("%(name)s was right")
    return text % {"name": caller and named(caller)}


def finding(count: int, *, wilds: int = 0, stairs: int = 0) -> str:
    """As in: There were five, counting two wild ones."""
    if not count:
        return _("There were none.")
    values = {"number": spoken_number(count)}
    if not (wilds or stairs):
        # Translators: How many dice showed the face that was bid. The number is a word.
        return ngettext("There was %(number)s.", "There were %(number)s.", count) % values
    extras = [
        PluralReason("a wild one", "%(number)s wild ones", wilds, number=words.number(wilds)),
        PluralReason("a stair", "%(number)s stairs", stairs, number=words.number(stairs)),
    ]
    values["extras"] = translate(words.together([extra for extra in extras if extra.count]))
    text = ngettext(
        # Translators: The extras are as in "two wild ones and a stair".
        "There was %(number)s, counting %(extras)s.",
        "There were %(number)s, counting %(extras)s.",
        count,
    )
    return text % values
