"""The moves of an ended game, and their odds.

`names` has a name for each seat, with YOU for the reader's own.
"""

from collections.abc import Sequence

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Bid, Roll, Time
from games.engine.counting import is_stair
from games.engine.words import face_name
from games.records.record import Step
from games.rendering.narrator import costs, moves, results, verdicts
from games.rendering.narrator.phrases import (
    Name,
    as_sentence,
    paragraph,
    spoken_bid,
    spoken_number,
)
from games.rendering.narrator.reasons import translate
from games.review.chances import percent
from games.review.decisions import EVENS, Decision
from games.review.options import Option, held
from games.review.passing import PASS, gains_nothing
from games.review.replay import Frame
from games.review.summary import Round, Score

NOTABLE_LUCK = 1.0  # Rounds.


def caption(frame: Frame, names: Sequence[Name], viewpoint: int | None) -> str:
    """Seen from one seat, another's odds are left out: they would give that hand away."""
    if frame.step is None:
        return as_sentence(_("The game was called off"))
    if isinstance(frame.step.entry, Roll):
        assert frame.state.turn is not None
        return moves.roll(frame.state.round, names[frame.state.turn])
    if isinstance(frame.step.entry, Time):
        return results.placed_on_time(frame.state.rules)
    if frame.stands_for_ones:
        return moves.earlier_ones()
    if not (decision := frame.decision):
        return _departure(frame.step, names)
    if viewpoint in (None, decision.seat):
        return move_with_odds(decision, names)
    return _move(decision, names)


def move_with_odds(decision: Decision, names: Sequence[Name]) -> str:
    """As in: You bid four 5s. With two 5s in hand, it was true 74% of the time."""
    chance = decision.made.chance
    text = _odds_of_bid(chance) if decision.is_bid else _odds_of_call(chance)
    odds = text % {"hand": _hand(decision), "odds": translate(percent(chance))}
    return paragraph(_move(decision, names), odds)


def alternative(decision: Decision) -> str:
    if decision.position.rules.aloud:
        return ""  # The log does not say what else could have been done.
    if (best := decision.best_other) is None:
        return _("There was no other move.")
    if best.choice == PASS:
        return _on_passing(best, decision)
    if isinstance(best.choice, Bid):
        text = _("Best other choice: %(bid)s, true %(odds)s of the time.")
    elif best.choice == "liar":
        text = _("Best other choice: “liar”, right %(odds)s of the time.")
    else:
        text = _("Best other choice: “spot on”, right %(odds)s of the time.")
    return text % _values(best, decision)


def captains_opinion(option: Option, decision: Decision) -> str:
    if option.choice == decision.made.choice:
        return _("The Captain would have done the same.")
    if option.choice == PASS:
        return _("The Captain would have let the bid pass.")
    if option.choice == "liar":
        text = _("The Captain would have called “liar”, right %(odds)s of the time.")
    elif option.choice == "exact":
        text = _("The Captain would have called “spot on”, right %(odds)s of the time.")
    elif option.chance < EVENS:
        text = _("The Captain would have bluffed with %(bid)s, true %(odds)s of the time.")
    else:
        text = _("The Captain would have bid %(bid)s, true %(odds)s of the time.")
    return text % _values(option, decision)


def outcome(played: Round, names: Sequence[Name]) -> str:
    """As in: There were five. Jack was right."""
    reveal = played.reveal
    assert reveal
    rules = played.roll.after.rules
    ones = moves.earlier_ones() if rules.aloud and reveal.bids[:-1] else ""
    caller, bidder = names[reveal.caller], names[reveal.bids[-1].seat]
    headline = verdicts.headline(reveal.call, caller, bidder, right=reveal.caller_was_right)
    mark = costs.mark(names[reveal.loser]) if rules.for_marks else ""
    found = verdicts.finding(reveal.count, stars=rules.stars)
    return paragraph(found, ones, as_sentence(headline), mark)


def ending(played: Round, names: Sequence[Name]) -> str:
    """How a round ended, and who left."""
    sentences = [_departure(step, names) for step in played.departures]
    if played.reveal:
        sentences[:0] = [_move(played.decisions[-1], names), outcome(played, names)]
    # Translators: "It" is a round.
    return paragraph(*sentences) or _("It was called off.")


def luck_and_judgement(score: Score, *, aloud: bool = False) -> str:
    """Said to the player whose score it is."""
    if not score.calls:
        return _("No round came down to a bid or a call of yours, so luck played no part.")
    return _luck(score) if aloud else paragraph(_luck(score), _judgement(score))


def _move(decision: Decision, names: Sequence[Name]) -> str:
    name, stars = names[decision.seat], decision.position.rules.stars
    call = decision.reveal.call if decision.reveal else None
    timed_out = decision.step.written.get("by") == "clock"
    if not (decision.own or timed_out):
        return moves.by_stand_in(name, decision.bid, call, stars=stars)
    if call is None:
        return moves.bid(name, decision.bid, stars=stars, timed_out=timed_out)
    bidder = names[decision.position.bids[-1].seat]
    return moves.call(
        call,
        name,
        bidder,
        decision.bid,
        stars=stars,
        timed_out=timed_out,
        out_of_turn=decision.out_of_turn,
    )


def _on_passing(passing: Option, decision: Decision) -> str:
    assert decision.reveal
    if gains_nothing(decision.position, decision.reveal.call):
        text = _("Best other choice: let the bid pass. A full cup had no die to win back.")
    else:
        # Translators: The odds are a chance of winning, as in "75%".
        text = _(
            "Best other choice: let the bid pass. To beat that, the call needed over %(odds)s."
        )
    return text % _values(passing, decision)


def _departure(step: Step, names: Sequence[Name]) -> str:
    return moves.departure(names[step.written["seat"]], step.written.get("by"))


def _odds_of_bid(chance: float) -> str:
    if chance == 1:
        return _("With %(hand)s, it had to be true.")
    if chance == 0:
        return _("With %(hand)s, it could not be true.")
    # Translators: "It" is a bid. The hand is as in "two 5s in hand", and the odds as in "74%".
    return _("With %(hand)s, it was true %(odds)s of the time.")


def _odds_of_call(chance: float) -> str:
    if chance == 1:
        return _("With %(hand)s, the call had to win.")
    if chance == 0:
        return _("With %(hand)s, the call could not win.")
    return _("With %(hand)s, the call would win %(odds)s of the time.")


def _hand(decision: Decision) -> str:
    position, face = decision.position, decision.bid.face
    count, stars = held(position, face), position.rules.stars
    if is_stair(position.rules, position.hand):
        # Translators: What a player held towards a bid, as in "With a stair worth four, it…".
        return _("a stair worth %(number)s") % {"number": spoken_number(count)}
    if not count:
        # Translators: What a player held towards a bid, as in "With no 5s in hand, it…".
        return _("no %(faces)s in hand") % {"faces": translate(face_name(face, stars=stars))}
    wilds = count > position.hand.count(face)
    if wilds and stars:
        text = _("%(dice)s in hand, counting stars")
    elif wilds:
        text = _("%(dice)s in hand, counting wild ones")
    else:
        # Translators: What a player held towards a bid, as in "With two 5s in hand, it…".
        text = _("%(dice)s in hand")
    return text % {"dice": spoken_bid(count, face, stars=stars)}


def _values(option: Option, decision: Decision) -> dict[str, str]:
    stars = decision.position.rules.stars
    bid = spoken_bid(*option.choice, stars=stars) if isinstance(option.choice, Bid) else ""
    return {"bid": bid, "odds": translate(percent(option.chance))}


def _luck(score: Score) -> str:
    if abs(score.luck) < NOTABLE_LUCK:
        text = ngettext(
            "You ran level with the odds: you won %(won)s of your %(count)s round, "
            "against %(expected)s expected.",
            "You ran level with the odds: you won %(won)s of your %(count)s rounds, "
            "against %(expected)s expected.",
            score.calls,
        )
    elif score.luck > 0:
        text = ngettext(
            "You beat the odds: you won %(won)s of your %(count)s round, "
            "against %(expected)s expected.",
            "You beat the odds: you won %(won)s of your %(count)s rounds, "
            "against %(expected)s expected.",
            score.calls,
        )
    else:
        text = ngettext(
            "You fell short of the odds: you won %(won)s of your %(count)s round, "
            "against %(expected)s expected.",
            "You fell short of the odds: you won %(won)s of your %(count)s rounds, "
            "against %(expected)s expected.",
            score.calls,
        )
    expected = floatformat(score.expected_in_tenths, 1)
    return text % {"won": score.won, "count": score.calls, "expected": expected}


def _judgement(score: Score) -> str:
    if score.mistakes:
        text = ngettext(
            "You made %(number)s clear mistake.",
            "You made %(number)s clear mistakes.",
            score.mistakes,
        )
        return text % {"number": spoken_number(score.mistakes)}
    if against := score.choices - score.sound:
        text = ngettext(
            "You went against the odds on %(number)s move, but it was no clear mistake.",
            "You went against the odds on %(number)s moves, but none was a clear mistake.",
            against,
        )
        return text % {"number": spoken_number(against)}
    return _("You made no clear mistakes.")
