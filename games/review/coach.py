"""Advice for a first-timer, from their own view alone. docs/coach.md has the method."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games.bots.position import Choice, Position
from games.engine import Bid, MoveDict, View
from games.engine.entries import CallKind
from games.engine.readings import rules_of
from games.engine.reasons import Reason
from games.engine.words import paragraph, some_dice
from games.review import primer
from games.review.appraisal import Appraisal, appraise, read_chance, worth_of_passing
from games.review.chances import percent
from games.review.debrief import debrief
from games.review.explanation import evidence, shift, why_best
from games.review.grounds import Ground, ground_of
from games.review.options import held, plain_chance
from games.review.tips import Tip, hidden_dice, needs, spoken, tip_for

EVENS = 0.5
NO_CHANCE = 0.01


class Advice(NamedTuple):
    headline: Reason  # Short enough for two or three lines on a phone.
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
    position, names = Position.of(view), [seat["name"] for seat in view["seats"]]
    if you["moves"]:
        return _your_turn(position, _ranked(position, you["moves"]), names)
    if you["interruptions"]:
        return _out_of_turn(position, _ranked(position, you["interruptions"]), names)
    return _waiting(position, names)


def _between_rounds(view: View, seat: int) -> Advice | None:
    someone_left = view["last_move"] is not None and view["last_move"]["type"] == "leave"
    if view["last_reveal"] and not someone_left:
        return Advice(*debrief(view, view["last_reveal"], seat))
    if view["phase"] == "rolling":
        aim = primer.aim(rules_of(view))
        return Advice(Reason("The opener rolls for the whole table."), aim)
    return None


def _waiting(position: Position, names: Sequence[str]) -> Advice:
    if not position.bids:
        hidden = some_dice(hidden_dice(position))
        headline = Reason("Only you can see your dice. The other cups hide %(dice)s.", dice=hidden)
        return Advice(headline, paragraph(primer.aim(position.rules), primer.counting(position)))
    seat, bid = position.bids[-1].seat, position.bids[-1].bid
    plain, read = plain_chance(position, bid), read_chance(position, bid)
    values = {"bid": spoken(position, bid), "odds": percent(read)}
    if seat == position.seat:
        headline = Reason("Your bid of %(bid)s is true %(odds)s of the time.", **values)
    else:
        headline = Reason(
            "%(name)s’s bid of %(bid)s is true %(odds)s of the time.", name=names[seat], **values
        )
    shown = evidence(position, bid, plain, read, names)
    return Advice(headline, paragraph(needs(position, bid), shown))


def _your_turn(position: Position, appraisals: Sequence[Appraisal], names: Sequence[str]) -> Advice:
    best = appraisals[0]
    if position.bids:
        can_raise = any(isinstance(each.choice, Bid) for each in appraisals)
        lead = paragraph(
            _claim(position, names),
            Reason("Make a higher bid, or say that this one is false.") if can_raise else None,
        )
    else:
        lead = paragraph(
            Reason("A bid is about all the dice on the table, not just yours."),
            primer.opening(position),
            primer.aim(position.rules),
        )
    detail = paragraph(
        lead,
        _on_evidence(position, appraisals, names),
        _on_bluffing(position, best),
        primer.counting(position),
        primer.ranking(position),
    )
    headline = paragraph(_suggestion(position, best), why_best(position, appraisals, names))
    tips = tuple(tip_for(position, each) for each in _shortlist(appraisals))
    return Advice(headline, detail, tips, tips[0].move)


def _out_of_turn(
    position: Position, appraisals: Sequence[Appraisal], names: Sequence[str]
) -> Advice:
    best, tips = appraisals[0], tuple(tip_for(position, each) for each in appraisals)
    assert not isinstance(best.choice, Bid)
    detail = paragraph(
        _claim(position, names),
        evidence(position, best.choice, best.plain, best.read, names),
        primer.interrupting(position, best.choice),
    )
    odds = tips[0].odds
    if best.worth <= worth_of_passing(position):
        return Advice(_on_passing(position, best.choice, odds), detail, tips)
    if best.choice == "liar":
        headline = Reason("Call “liar” out of turn: it wins %(odds)s of the time.", odds=odds)
    else:
        headline = Reason("Call “spot on” out of turn: it wins %(odds)s of the time.", odds=odds)
    return Advice(headline, detail, tips, tips[0].move)


def _ranked(position: Position, moves: list[MoveDict]) -> Sequence[Appraisal]:
    bids = [Bid(move["quantity"], move["face"]) for move in moves if move["type"] == "bid"]
    kinds: tuple[CallKind, ...] = ("liar", "exact")
    return _appraised(position, (*bids, *(kind for kind in kinds if {"type": kind} in moves)))


@lru_cache(maxsize=32)
def _appraised(position: Position, legal: tuple[Choice, ...]) -> Sequence[Appraisal]:
    """A page asks again at every change to its table, and so does each other tab."""
    return appraise(position, legal)


def _shortlist(appraisals: Sequence[Appraisal]) -> list[Appraisal]:
    """Each call, and the best bid on each face that has any chance."""
    best: dict[int | str, Appraisal] = {}
    for each in appraisals:
        if not isinstance(each.choice, Bid):
            best[each.choice] = each
        elif each.read >= NO_CHANCE or not best:
            best.setdefault(each.choice.face, each)
    return list(best.values())


def _suggestion(position: Position, best: Appraisal) -> Reason:
    odds = percent(best.read)
    if not isinstance(best.choice, Bid):
        if best.choice == "liar":
            return Reason("Call “liar” (%(odds)s to win).", odds=odds)
        return Reason("Call “spot on” (%(odds)s to win).", odds=odds)
    bid, standing, sure = spoken(position, best.choice), position.standing, best.read == 1
    if standing is None and sure:
        return Reason("Open with %(bid)s (a sure bid).", bid=bid)
    if standing is None:
        return Reason("Open with %(bid)s (%(odds)s likely).", bid=bid, odds=odds)
    looks_lower = best.choice < standing
    if looks_lower and sure:
        return Reason("Bid %(bid)s (a sure bid that ranks higher).", bid=bid)
    if looks_lower:
        return Reason("Bid %(bid)s (ranks higher, %(odds)s likely).", bid=bid, odds=odds)
    if sure:
        return Reason("Raise to %(bid)s (a sure bid).", bid=bid)
    return Reason("Raise to %(bid)s (%(odds)s likely).", bid=bid, odds=odds)


def _on_evidence(
    position: Position, appraisals: Sequence[Appraisal], names: Sequence[str]
) -> Reason | None:
    """What the bids have done to the chance that the headline rests on."""
    about, ground = appraisals[0], ground_of(position, appraisals)
    if ground is Ground.RISKY_CALL:
        about = next(each for each in appraisals if each.choice == "liar")
    if ground in (Ground.HELD, Ground.RISKY_CALL):  # The headline has named the bidder.
        return shift(position, about.choice, about.plain, about.read)
    return evidence(position, about.choice, about.plain, about.read, names)


def _on_bluffing(position: Position, best: Appraisal) -> Reason | None:
    if not isinstance(bid := best.choice, Bid):
        return None
    if best.read < EVENS:
        return Reason(
            "The suggested bid is probably false, but that costs you only if it is called."
        )
    if not held(position, bid.face):
        return Reason("You may bid a face that you do not hold.")
    return None


def _on_passing(position: Position, kind: CallKind, odds: Reason) -> Reason:
    if primer.gains_nothing(position, kind):
        return Reason("Let it pass: your cup is full, so “spot on” can win you nothing.")
    if kind == "liar":
        return Reason(
            "Let it pass: “liar” wins %(odds)s of the time, too little out of turn.", odds=odds
        )
    return Reason(
        "Let it pass: “spot on” wins %(odds)s of the time, too little out of turn.", odds=odds
    )


def _claim(position: Position, names: Sequence[str]) -> Reason:
    made = position.bids[-1]
    name, bid = names[made.seat], spoken(position, made.bid)
    return Reason("%(name)s says that the table holds at least %(bid)s.", name=name, bid=bid)
