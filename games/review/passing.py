"""Out of turn nobody need call, so a call is weighed against letting the bid pass."""

from typing import Final

from games.bots.position import Position
from games.engine.entries import CallKind

PASS: Final = "pass"


def break_even(position: Position, kind: CallKind) -> float:
    """The chance at which a call gains as much on the average opponent as it risks.

    Whoever lets a bid pass is taken to do no better and no worse than the others. A wrong call
    sets its caller back by one against them all. A right "liar" sets back only the bidder, so it
    must be surer the more players there are. A right "spot on" gains one on them all.
    """
    if kind == "liar":
        return 1 - 1 / (len(position.others) + 1)
    return 1.0 if gains_nothing(position, kind) else 0.5


def gains_nothing(position: Position, kind: CallKind) -> bool:
    """A full cup has no die to win back."""
    rules = position.rules
    return kind == "exact" and rules.exact_call == "regain_one" and len(position.hand) == rules.dice
