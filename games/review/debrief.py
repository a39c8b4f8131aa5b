"""What the coach says once the cups are up."""

from games.bots.position import Position
from games.engine import Bid, Raise, Rules, View
from games.engine.reasons import PluralReason, Reason
from games.engine.views import RevealView
from games.engine.words import number, of_face, paragraph, some_dice
from games.review.chances import percent
from games.review.decisions import EVENS
from games.review.options import weigh


def debrief(view: View, reveal: RevealView, seat: int) -> tuple[Reason, Reason]:
    """What happened, and what there is to learn from it."""
    position = _as_it_was(view, reveal, seat)
    called = Reason("The bid was %(bid)s.", bid=of_face(*position.bids[-1].bid))
    caller = None if reveal["caller"] == seat else view["seats"][reveal["caller"]]["name"]
    cost = _cost(position.rules, reveal["changes"][seat])
    return paragraph(called, _finding(reveal, caller)), paragraph(cost, _lesson(position, reveal))


def _finding(reveal: RevealView, caller: str | None) -> Reason:
    """`caller` is None if the reader called."""
    count = reveal["count"]
    # Translators: How many dice showed a face, as in "There were none, so you were right to call."
    values = {"number": number(count) if count else Reason("none"), "name": caller}
    if caller is None and reveal["right"]:
        return PluralReason(
            "There was %(number)s, so you were right to call.",
            "There were %(number)s, so you were right to call.",
            count,
            **values,
        )
    if caller is None:
        return PluralReason(
            "There was %(number)s, so you were wrong to call.",
            "There were %(number)s, so you were wrong to call.",
            count,
            **values,
        )
    if reveal["right"]:
        return PluralReason(
            "There was %(number)s, so %(name)s was right to call.",
            "There were %(number)s, so %(name)s was right to call.",
            count,
            **values,
        )
    return PluralReason(
        "There was %(number)s, so %(name)s was wrong to call.",
        "There were %(number)s, so %(name)s was wrong to call.",
        count,
        **values,
    )


def _as_it_was(view: View, reveal: RevealView, seat: int) -> Position:
    rules = Rules.from_dict(view["rules"])
    return Position(
        rules,
        dice=tuple(map(len, reveal["hands"])),
        seat=seat,
        hand=tuple(sorted(reveal["hands"][seat])),
        bids=tuple(Raise(b["seat"], Bid(b["quantity"], b["face"])) for b in reveal["bids"]),
        palifico=rules.palifico and not reveal["wild"],
    )


def _cost(rules: Rules, change: int) -> Reason:
    if change > 0:
        return Reason("You win a die back.")
    if rules.shedding and change:
        return Reason("You shed a die, which is good.")
    if rules.shedding:
        return Reason("You shed nothing this time.")
    if change:
        return Reason("You lose %(dice)s.", dice=some_dice(-change))
    return Reason("It costs you nothing.")


def _lesson(position: Position, reveal: RevealView) -> Reason | None:
    last = position.bids[-1]
    if position.seat == reveal["caller"]:
        return _on_your_call(weigh(position, reveal["call"]).chance, won=reveal["right"])
    if position.seat == last.seat and reveal["call"] == "liar":
        return _on_your_bid(weigh(position, last.bid).chance, won=not reveal["right"])
    return None


def _on_your_call(chance: float, *, won: bool) -> Reason:
    odds = percent(chance)
    if chance >= EVENS and won:
        return Reason(
            "By your dice, your call would win %(odds)s of the time, and it did.", odds=odds
        )
    if chance >= EVENS:
        return Reason(
            "By your dice, your call would win %(odds)s of the time, "
            "so it was sound, though it lost.",
            odds=odds,
        )
    if won:
        return Reason(
            "By your dice, your call would win %(odds)s of the time, so you were lucky.", odds=odds
        )
    return Reason(
        "By your dice, your call would win %(odds)s of the time, so it was a risk.", odds=odds
    )


def _on_your_bid(chance: float, *, won: bool) -> Reason:
    odds = percent(chance)
    if chance >= EVENS and won:
        return Reason(
            "By your dice, your bid would win %(odds)s of the time, and it did.", odds=odds
        )
    if chance >= EVENS:
        return Reason(
            "By your dice, your bid would win %(odds)s of the time, "
            "so it was sound, though it lost.",
            odds=odds,
        )
    if won:
        return Reason(
            "By your dice, your bid would win %(odds)s of the time, so you were lucky.", odds=odds
        )
    return Reason(
        "By your dice, your bid would win %(odds)s of the time, so it was a risk.", odds=odds
    )
