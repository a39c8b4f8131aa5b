"""What the coach says once the cups are up."""

from dataclasses import replace

from games.bots.position import Choice, Position
from games.engine import Bid, Raise, Rules, State, View
from games.engine.entries import CallKind
from games.engine.readings import loser_of, round_of, rules_of, was_out_of_turn
from games.engine.reasons import PluralReason, Reason
from games.engine.views import RevealView
from games.engine.words import number, paragraph, some_dice
from games.review.appraisal import Appraisal, appraise, worth_of_passing
from games.review.chances import percent
from games.review.decisions import CLOSE
from games.review.primer import gains_nothing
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
    """`caller` is None if the reader called. A sound call can lose, so theirs is not "wrong"."""
    count = reveal["count"]
    # Translators: How many dice showed a face, as in "There were none, so your call won."
    values = {"number": number(count) if count else Reason("none"), "name": caller}
    if caller is None and reveal["right"]:
        return PluralReason(
            "There was %(number)s, so your call won.",
            "There were %(number)s, so your call won.",
            count,
            **values,
        )
    if caller is None:
        return PluralReason(
            "There was %(number)s, so your call lost.",
            "There were %(number)s, so your call lost.",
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
        if was_out_of_turn(position.rules, reveal):
            return _on_interrupting(position, reveal["call"], won=reveal["right"])
        return _on_your_move(position, reveal["call"], won=reveal["right"])
    if position.seat == last.seat and reveal["call"] == "liar":
        before = replace(position, bids=position.bids[:-1])
        return _on_your_move(before, last.bid, won=not reveal["right"])
    return None


def _on_interrupting(position: Position, kind: CallKind, *, won: bool) -> Reason:
    if gains_nothing(position, kind):
        return Reason("With a full cup you had nothing to gain, and could have let the bid pass.")
    (made,) = appraise(position, [kind])
    if made.worth >= worth_of_passing(position) - CLOSE:
        return paragraph(_odds(made), _sound(won=won))
    return paragraph(_odds(made), Reason("Out of turn, it was better to let the bid pass."))


def _on_your_move(position: Position, choice: Choice, *, won: bool) -> Reason:
    """It goes by the same margin as the review."""
    appraisals = appraise(position, _choices(position, choice))
    best, made = appraisals[0], next(each for each in appraisals if each.choice == choice)
    if len(appraisals) == 1:
        verdict = Reason("You had no other choice.")
    elif best.worth - made.worth <= CLOSE:
        verdict = _sound(won=won)
    elif isinstance(best.choice, Bid):
        verdict = Reason("A stronger move was to bid %(bid)s.", bid=spoken(position, best.choice))
    elif best.choice == "liar":
        verdict = Reason("A stronger move was to call “liar”.")
    else:
        verdict = Reason("A stronger move was to call “spot on”.")
    return paragraph(_odds(made), verdict)


def _choices(position: Position, made: Choice) -> list[Choice]:
    state = State(
        position.rules,
        position.dice,
        places=(),
        turn=position.seat,
        hands=(position.hand,),
        bids=position.bids,
        palifico=position.palifico,
    )
    calls = state.legal_calls(position.seat)
    # A view does not tell who has used up their spot-on calls.
    if position.rules.exact_call == "regain_one":
        calls = tuple(kind for kind in calls if kind in ("liar", made))
    return [*state.legal_bids(position.seat), *calls]


def _odds(made: Appraisal) -> Reason:
    odds = percent(made.read)
    if isinstance(made.choice, Bid):
        return Reason("From what you knew, your bid would be true %(odds)s of the time.", odds=odds)
    return Reason("From what you knew, your call would win %(odds)s of the time.", odds=odds)


def _sound(*, won: bool) -> Reason:
    return Reason("It was a sound move.") if won else Reason("It was sound, though it lost.")
