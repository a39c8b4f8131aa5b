"""Settings that are valid, but that spoil the game or can never come into play."""

from collections.abc import Iterator

from games.engine.reasons import Reason
from games.engine.rules import DEFAULT_RULES, MIN_PLAYERS, Rules


def cautions(rules: Rules) -> list[Reason]:
    """What whoever chooses these rules should know first. None of it refuses them."""
    return list(cautions_by_setting(rules).values())


def cautions_by_setting(rules: Rules, seats: int | None = None) -> dict[str, Reason]:
    """`seats` is the size of the table, if that is known."""
    found = dict(_at_any_table(rules))
    return found | dict(_at_two_seats(rules)) if seats == MIN_PLAYERS else found


def _at_any_table(rules: Rules) -> Iterator[tuple[str, Reason]]:
    if rules.faces == 2 and rules.wild_ones != "never":
        yield "faces", _every_die_counts(rules)
    if rules.dice == 1 and rules.palifico:
        never = Reason("With one die each, nobody falls to one die, so there will be no palifico.")
        yield "palifico", never
    if rules.dice == 1 and rules.exact_call == "regain_one":
        idle = Reason("With one die each, nobody has a die to regain, so spot on can gain no dice.")
        yield "exact_call", idle
    if rules.rounds != DEFAULT_RULES.rounds and not rules.for_marks:
        yield "rounds", Reason("The number of rounds matters only if the loser takes a mark.")


def _every_die_counts(rules: Rules) -> Reason:
    if not rules.bid_ones:
        return Reason(
            "These rules can hardly be played. With two faces, wild ones and no bids on ones, "
            "every die counts for every bid, so nobody can bluff. Add faces."
        )
    if rules.stars:
        return Reason(
            "These rules can hardly be played. With two faces and wild stars, every die counts "
            "as a 2, so the opener can bid them all at no risk. Add faces."
        )
    return Reason(
        "These rules can hardly be played. With two faces and wild ones, every die counts "
        "as a 2, so the opener can bid them all at no risk. Add faces, or turn wild ones off."
    )


def _at_two_seats(rules: Rules) -> Iterator[tuple[str, Reason]]:
    if rules.palifico:
        yield "palifico", Reason("Palifico needs three players, so a table of two will have none.")
    if rules.exact_call == "regain_one":
        needs_three = Reason(
            "Spot on for a die back needs three players, so nobody can call it at a table of two."
        )
        yield "exact_call", needs_three
    elif rules.exact_by == "others":
        always_on_turn = Reason(
            "At a table of two, whoever did not bid is always on turn, so nobody can call spot on."
        )
        yield "exact_by", always_on_turn
