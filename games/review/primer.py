"""The rules that bear on a move, a sentence at a time, for the coach to teach."""

from games.bots.position import Position
from games.engine import Rules
from games.engine.bids import least_opening
from games.engine.entries import CallKind
from games.engine.reasons import Reason
from games.engine.words import some_dice


def aim(rules: Rules) -> Reason:
    if rules.shedding:
        return Reason("The aim is to get rid of your dice: everyone but a round’s loser sheds one.")
    if rules.for_marks:
        return Reason("The aim is to have the fewest marks: each round’s loser takes one.")
    return Reason("The aim is to be the last player with dice.")


def counting(position: Position) -> Reason | None:
    rules = position.rules
    if position.palifico and rules.stars:
        return Reason("This is a palifico round: stars are not wild, and the face cannot change.")
    if position.palifico:
        return Reason("This is a palifico round: ones are not wild, and the face cannot change.")
    if rules.stair and rules.stars:
        return Reason(
            "Stars are wild, and a hand that runs star, 2, 3… counts as one more than its dice."
        )
    if rules.stair:
        return Reason(
            "Ones are wild, and a hand that runs 1, 2, 3… counts as one more than its dice."
        )
    if rules.stars:
        return Reason("Stars are wild: they count as any face.")
    if rules.wild_ones == "until_bid" and position.wild(2):
        return Reason("Ones are wild, until someone bids them.")
    if rules.wild_ones == "until_bid":
        return Reason("Ones have been bid, so they are not wild in this round.")
    return Reason("Ones are wild: they count as any face.") if position.wild(2) else None


def ranking(position: Position) -> Reason | None:
    """Where ones stand, if that is not at the bottom and the face may change."""
    if position.palifico:
        return None
    if position.rules.stars:
        return Reason("A bid on stars ranks just below twice as many of any other face.")
    if position.rules.bid_order == "ones_high":
        return Reason("Ones rank above every other face.")
    return None


def opening(position: Position) -> Reason | None:
    if (least := least_opening(position.rules, position.dice)) == 1:
        return None
    return Reason("The opening bid must be for at least %(dice)s.", dice=some_dice(least))


def interrupting(position: Position, kind: CallKind) -> Reason:
    """Why a call out of turn needs the odds that it does."""
    if gains_nothing(position, kind):
        return Reason("You may call “spot on” out of turn, but you have no die to win back.")
    if kind == "exact":
        return Reason(
            "Out of turn you need not call. “Spot on” risks as much as it can gain, "
            "so call it only if it is more likely right than wrong."
        )
    return Reason(
        "Out of turn you need not call, and someone else will probably lose the round. "
        "So call “liar” only when you are very sure."
    )


def gains_nothing(position: Position, kind: CallKind) -> bool:
    """A full cup has no die to win back."""
    rules = position.rules
    return kind == "exact" and rules.exact_call == "regain_one" and len(position.hand) == rules.dice
