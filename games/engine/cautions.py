"""Settings that are valid, but that spoil the game or can never come into play."""

from games.engine.reasons import Reason
from games.engine.rules import DEFAULT_RULES, Rules


def cautions(rules: Rules) -> list[Reason]:
    """What whoever chooses these rules should know first. None of it refuses them."""
    found = []
    if rules.faces == 2 and not rules.bid_ones:
        found.append(
            Reason(
                "These rules can hardly be played. With two faces, wild ones and no bids on ones, "
                "every die counts for every bid, so nobody can bluff. Add faces."
            )
        )
    elif rules.faces == 2 and rules.wild_ones != "never":
        found.append(
            Reason(
                "These rules can hardly be played. With two faces and wild ones, every die counts "
                "as a 2, so the opener can bid them all at no risk. "
                "Add faces, or turn wild ones off."
            )
        )
    if rules.dice == 1 and rules.palifico:
        found.append(
            Reason("With one die each, nobody falls to one die, so there will be no palifico.")
        )
    if rules.dice == 1 and rules.exact_call == "regain_one":
        found.append(
            Reason("With one die each, nobody has a die to regain, so spot on can gain no dice.")
        )
    if rules.rounds != DEFAULT_RULES.rounds and not rules.for_marks:
        found.append(Reason("The number of rounds matters only if the loser takes a mark."))
    return found
