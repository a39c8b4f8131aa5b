"""What each choice is worth. The coach, the review and the puzzles all go by this.

`games.review.explanation` puts an appraisal into words. docs/coach.md has the method.
"""

from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

from games.bots.odds import spread
from games.bots.position import Choice, Position
from games.bots.reading import USUAL, Reader, read_table
from games.engine import Bid, Call
from games.review.options import bid_at_issue, chance_of
from games.review.outlook import Lookahead, Outlook
from games.review.payoffs import expected_payoff

DIGITS = 9  # Choices that are worth the same must not be ranked by a rounding error.
# How much of an even share of the risk is left to someone who lets a surely false bid pass.
LEAST_RISK = 0.15


class Appraisal(NamedTuple):
    choice: Choice
    plain: float  # That the bid is true, or that the call is right, by one's own hand alone.
    read: float  # The same, with the others' bids as evidence.
    # The chance of winning the round by it, which at a larger table means not being its loser.
    # More than one die at stake moves it up or down, within 0 and 1.
    worth: float
    outlook: Outlook | None = None  # How a bid's worth is made up.


def appraise(
    position: Position, legal: Iterable[Choice], reader: Reader = USUAL
) -> list[Appraisal]:
    """Best first. A choice's figures do not depend on what else is in `legal`.

    Out of turn, `legal` is the calls, and the best is worth making if it beats `worth_of_passing`.
    """
    assert position.seat is not None
    plain = cache(partial(spread, position))
    read = cache(partial(read_table, position, reader=reader))
    lookahead, appraisals = Lookahead(position, reader), []
    for choice in legal:
        bid = bid_at_issue(position, choice)
        chances = chance_of(choice, bid, plain(bid.face)), chance_of(choice, bid, read(bid.face))
        if isinstance(choice, Bid):
            outlook = lookahead.outlook(choice, chances[1])
            appraisals.append(Appraisal(choice, *chances, outlook.chance + outlook.stakes, outlook))
        else:
            made, call = position.bids[-1], Call(position.seat, choice)
            rules, dice = position.rules, position.dice
            worth = expected_payoff(rules, dice, position.seat, made, call, read(bid.face))
            appraisals.append(Appraisal(choice, *chances, worth))
    appraisals.sort(key=lambda each: (-round(each.worth, DIGITS), isinstance(each.choice, Bid)))
    return [each._replace(worth=max(0.0, min(1.0, each.worth))) for each in appraisals]


def worth_of_passing(position: Position, reader: Reader = USUAL) -> float:
    """Out of turn. A false bid will probably end the round before it comes to this seat."""
    truth = read_chance(position, position.bids[-1].bid, reader)
    return 1 - (LEAST_RISK + (1 - LEAST_RISK) * truth) / (len(position.others) + 1)


def read_chance(position: Position, choice: Choice, reader: Reader = USUAL) -> float:
    """An appraisal's `read` alone, which also serves for a bid that has been made."""
    bid = bid_at_issue(position, choice)
    return chance_of(choice, bid, read_table(position, bid.face, reader))
