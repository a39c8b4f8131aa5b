"""Advice for a first-timer, from their own view alone."""

from typing import NamedTuple

from games.bots.position import Position
from games.engine import Bid, MoveDict, View
from games.engine.entries import CallKind
from games.engine.readings import rules_of
from games.engine.reasons import Reason
from games.engine.words import paragraph, some_dice
from games.review import primer
from games.review.chances import percent
from games.review.debrief import debrief
from games.review.options import Option, contenders, pays_out_of_turn, rests_on_bluffs, truth, weigh
from games.review.passing import break_even, gains_nothing
from games.review.tips import Tip, hidden_dice, needs, spoken, tip_for

SAFE_OPENING = 0.7  # The least chance of being true that a suggested opening may have.


class Advice(NamedTuple):
    headline: Reason  # Short enough for two lines on a phone.
    detail: Reason | None = None
    tips: tuple[Tip, ...] = ()  # The moves that are open to them, any suggested one first.
    suggested: MoveDict | None = None  # None while they had best wait.


def advise(view: View) -> Advice | None:
    """None if there is nothing to say."""
    you = view["you"]
    if you is None or view["status"] == "aborted":
        return None
    if view["phase"] != "bidding":
        return _between_rounds(view, you["seat"])
    if not you["hand"]:
        return Advice(Reason("You have no dice left. Watch how the others finish."))
    position = Position.of(view)
    if you["moves"]:
        return _your_turn(view, position, you["moves"])
    if you["interruptions"]:
        return _out_of_turn(view, position, _calls(you["interruptions"]))
    return _waiting(view, position)


def _between_rounds(view: View, seat: int) -> Advice | None:
    someone_left = view["last_move"] is not None and view["last_move"]["type"] == "leave"
    if view["last_reveal"] and not someone_left:
        return Advice(*debrief(view, view["last_reveal"], seat))
    if view["phase"] == "rolling":
        aim = primer.aim(rules_of(view))
        return Advice(Reason("The opener rolls for the whole table."), aim)
    return None


def _waiting(view: View, position: Position) -> Advice:
    if not position.bids:
        hidden = some_dice(hidden_dice(position))
        headline = Reason("Only you can see your dice. The other cups hide %(dice)s.", dice=hidden)
        return Advice(headline, paragraph(primer.aim(position.rules), primer.counting(position)))
    made = position.bids[-1]
    values = {"bid": spoken(position, made.bid), "odds": percent(truth(position, made.bid))}
    if made.seat == position.seat:
        headline = Reason(
            "Your bid of %(bid)s is true %(odds)s of the time, by your dice.", **values
        )
    else:
        headline = Reason(
            "%(name)s’s bid of %(bid)s is true %(odds)s of the time, by your dice.",
            name=view["seats"][made.seat]["name"],
            **values,
        )
    return Advice(headline, needs(position, made.bid))


def _your_turn(view: View, position: Position, moves: list[MoveDict]) -> Advice:
    bids = [Bid(move["quantity"], move["face"]) for move in moves if move["type"] == "bid"]
    options = contenders(position, bids, _calls(moves))
    if not position.bids:
        options[0] = _boldest_safe_opening(position, bids, options[0])
        detail = _on_opening(position, options)
    else:
        detail = paragraph(_claim(view, position), _on_answering(options[0], can_raise=bool(bids)))
    tips = tuple(tip_for(position, option) for option in options)
    detail = paragraph(detail, primer.counting(position), primer.ranking(position))
    return Advice(_suggestion(position, options[0]), detail, tips, tips[0].move)


def _out_of_turn(view: View, position: Position, calls: list[CallKind]) -> Advice:
    calls.sort(key=lambda kind: break_even(position, kind) - weigh(position, kind).chance)
    tips = tuple(tip_for(position, weigh(position, kind)) for kind in calls)
    best, odds = calls[0], tips[0].odds
    detail = paragraph(_claim(view, position), primer.interrupting(position, best))
    if not pays_out_of_turn(position, best):
        return Advice(_on_passing(position, best, odds), detail, tips)
    if rests_on_bluffs(position, best):
        headline = Reason(
            "Let it pass: your dice give “liar” %(odds)s, but people bid what they hold.", odds=odds
        )
        return Advice(headline, detail, tips)
    if best == "liar":
        headline = Reason(
            "Call “liar” out of turn: by your dice, it wins %(odds)s of the time.", odds=odds
        )
    else:
        headline = Reason(
            "Call “spot on” out of turn: by your dice, it wins %(odds)s of the time.", odds=odds
        )
    return Advice(headline, detail, tips, tips[0].move)


def _on_passing(position: Position, kind: CallKind, odds: Reason) -> Reason:
    if gains_nothing(position, kind):
        return Reason("Let it pass: your cup is full, so “spot on” can win you nothing.")
    values = {"odds": odds, "needed": percent(break_even(position, kind))}
    if kind == "liar":
        return Reason(
            "Let it pass: “liar” wins %(odds)s of the time, and needs over %(needed)s.", **values
        )
    return Reason(
        "Let it pass: “spot on” wins %(odds)s of the time, and needs over %(needed)s.", **values
    )


def _calls(moves: list[MoveDict]) -> list[CallKind]:
    kinds: tuple[CallKind, ...] = ("liar", "exact")
    return [kind for kind in kinds if {"type": kind} in moves]


def _boldest_safe_opening(position: Position, bids: list[Bid], safest: Option) -> Option:
    assert isinstance(safest.choice, Bid)
    same_face = [weigh(position, bid) for bid in bids if bid.face == safest.choice.face]
    return [safest, *(option for option in same_face if option.chance >= SAFE_OPENING)][-1]


def _suggestion(position: Position, best: Option) -> Reason:
    odds = percent(best.chance)
    if not isinstance(best.choice, Bid):
        if best.choice == "liar":
            return Reason("Call “liar”: by your dice, it wins %(odds)s of the time.", odds=odds)
        return Reason("Call “spot on”: by your dice, it wins %(odds)s of the time.", odds=odds)
    bid, standing = spoken(position, best.choice), position.standing
    if standing is None:
        return Reason("You open. Try %(bid)s: it is true %(odds)s of the time.", bid=bid, odds=odds)
    if best.choice < standing:  # It looks lower.
        return Reason(
            "Raise to %(bid)s, which ranks higher: it is true %(odds)s of the time.",
            bid=bid,
            odds=odds,
        )
    return Reason("Raise to %(bid)s: it is true %(odds)s of the time.", bid=bid, odds=odds)


def _on_opening(position: Position, options: list[Option]) -> Reason:
    safer = any(option.chance > options[0].chance for option in options)
    return paragraph(
        Reason("A bid is about all the dice on the table, not just yours."),
        primer.opening(position),
        primer.aim(position.rules),
        Reason("A safer bid would leave the next player an easy raise.") if safer else None,
    )


def _on_answering(best: Option, *, can_raise: bool) -> Reason | None:
    if isinstance(best.choice, Bid):
        return Reason("Make a higher bid, or say that this one is false.")
    if not can_raise:
        return Reason("No bid is higher, so you must call.")
    if best.chance < 1:
        return Reason("But people tend to bid what they hold, which these odds leave out.")
    return None


def _claim(view: View, position: Position) -> Reason:
    made = position.bids[-1]
    name, bid = view["seats"][made.seat]["name"], spoken(position, made.bid)
    return Reason("%(name)s says that the table holds at least %(bid)s.", name=name, bid=bid)
