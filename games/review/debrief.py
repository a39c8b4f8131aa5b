"""What the coach says once the cups are up."""

from games.bots.position import Position
from games.engine import Bid, Raise, Rules, View
from games.engine.entries import CallKind
from games.engine.readings import loser_of, round_of, rules_of, was_out_of_turn
from games.engine.reasons import PluralReason, Reason
from games.engine.views import RevealView
from games.engine.words import number, paragraph, some_dice
from games.review.chances import percent
from games.review.decisions import EVENS
from games.review.options import pays_out_of_turn, rests_on_bluffs, weigh
from games.review.passing import break_even, gains_nothing
from games.review.tips import spoken


def debrief(view: View, reveal: RevealView, seat: int) -> tuple[Reason, Reason]:
    """What happened, and what there is to learn from it."""
    position = _as_it_was(view, reveal, seat)
    called = Reason("The bid was %(bid)s.", bid=spoken(position, position.bids[-1].bid))
    caller = None if reveal["caller"] == seat else view["seats"][reveal["caller"]]["name"]
    if position.rules.for_marks:
        cost = _mark(view, reveal, seat)
    else:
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
    rules = rules_of(view)
    return Position(
        rules,
        dice=tuple(map(len, reveal["hands"])),
        seat=seat,
        hand=tuple(sorted(reveal["hands"][seat])),
        bids=tuple(Raise(b["seat"], Bid(b["quantity"], b["face"])) for b in reveal["bids"]),
        palifico=round_of(rules, reveal)["palifico"],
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


def _mark(view: View, reveal: RevealView, seat: int) -> Reason:
    loser = loser_of(reveal)
    if loser != seat:
        name = view["seats"][loser]["name"]
        return Reason("%(name)s takes a mark, and it costs you nothing.", name=name)
    marks = view["seats"][seat]["marks"]
    if marks == 1:
        return Reason("You take a mark. The aim is to have the fewest.")
    return Reason("You take a mark, which makes %(number)s.", number=number(marks))


def _lesson(position: Position, reveal: RevealView) -> Reason | None:
    last = position.bids[-1]
    if position.seat == reveal["caller"]:
        kind, won = reveal["call"], reveal["right"]
        out_of_turn = was_out_of_turn(position.rules, reveal)
        warning = _on_interrupting(position, kind, won=won) if out_of_turn else None
        return warning or _on_your_call(weigh(position, kind).chance, won=won)
    if position.seat == last.seat and reveal["call"] == "liar":
        return _on_your_bid(weigh(position, last.bid).chance, won=not reveal["right"])
    return None


def _on_interrupting(position: Position, kind: CallKind, *, won: bool) -> Reason | None:
    """None if the coach would have suggested the call."""
    if gains_nothing(position, kind):
        return Reason("With a full cup you had nothing to gain, and could have let the bid pass.")
    odds, needed = percent(weigh(position, kind).chance), percent(break_even(position, kind))
    if pays_out_of_turn(position, kind):
        warning = Reason(
            "By your dice, your call would win %(odds)s of the time. "
            "But people tend to bid what they hold, so out of turn it was a risk.",
            odds=odds,
        )
        return warning if rests_on_bluffs(position, kind) else None
    if won:
        return Reason(
            "By your dice, your call would win %(odds)s of the time. "
            "Out of turn it needed over %(needed)s, so you got away with a risk.",
            odds=odds,
            needed=needed,
        )
    return Reason(
        "By your dice, your call would win %(odds)s of the time. "
        "Out of turn it needed over %(needed)s, so you could have let the bid pass.",
        odds=odds,
        needed=needed,
    )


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
