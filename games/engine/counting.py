"""Which dice count towards a bid."""

from collections.abc import Iterable, Sequence
from typing import Literal

from games.engine.rules import Rules

Why = Literal["match", "wild", "stair"]


def ones_are_wild(rules: Rules, faces_bid: Iterable[int], *, palifico: bool) -> bool:
    if rules.wild_ones == "until_bid":
        return 1 not in faces_bid
    return rules.wild_ones == "always" and not palifico


def is_stair(rules: Rules, hand: Sequence[int]) -> bool:
    return rules.stair and bool(hand) and sorted(hand) == list(range(1, len(hand) + 1))


def count_hand(rules: Rules, hand: Sequence[int], face: int, *, wild: bool) -> int:
    if is_stair(rules, hand):
        return len(hand) + 1
    return hand.count(face) + (hand.count(1) if wild and face != 1 else 0)


def why_counted(rules: Rules, hand: Sequence[int], face: int, *, wild: bool) -> list[Why | None]:
    """Why each die of a hand counts as `face`, or None where it does not."""
    if is_stair(rules, hand):
        return ["stair"] * len(hand)
    return ["match" if die == face else "wild" if wild and die == 1 else None for die in hand]
