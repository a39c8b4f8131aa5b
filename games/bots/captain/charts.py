"""What everyone knows about a table before the dice are rolled, as arrays.

Here faces and seats count from nought, and seats without dice are left out.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.odds import hidden_spread
from games.engine import MAX_PLAYERS, Rules
from games.engine.bids import ladder, least_opening, raises, rank
from games.engine.counting import ones_are_wild

Array = NDArray[Any]

FACES = 6
NO_BID = 59  # A quantity that no table reaches: eight stairs of six make 56.
QUANTITIES = NO_BID + 1
COUNTS = 8  # That one cup can hold of a face: from none to a stair of six.
COMFORTABLE = 0.75  # A bid at least this likely to be true counts as safe.


class Setup(NamedTuple):
    """A table before a roll: its rules, and how many dice each seat holds."""

    rules: Rules
    dice: tuple[int, ...]
    palifico: bool = False


class Charts(NamedTuple):
    """The first axis is the table. `stage` is 1 once ones have been bid, and 0 before."""

    players: Array
    dice: Array  # [seat]
    ceiling: Array
    most_dice: Array
    faces: Array
    faces_above: Array  # [face]: how many faces outrank it.
    stair: Array
    short_rounds: Array
    wild: Array  # [stage, face]
    by_difference: Array
    exact_call: Array
    regain: Array
    traits: Array  # The rules, as the network sees them.
    lowest: Array  # [face, quantity, next face]: the least raise. Quantity 0 is the opening.
    height: Array  # [face, quantity]: its place among all bids.
    comfortable: Array  # [stage, face]: the most that is very likely to be there.
    outlook: Array  # [stage, face, quantity]: its chance, then the room that it leaves to raise.
    hidden: Array  # [seat, stage, face, quantity]: the chance that the other cups hold as many.
    cups: Array  # [seat, stage, face, count]: the chance that its own cup holds just so many.


def stack(charts: Sequence[Charts]) -> Charts:
    return Charts(*map(np.concatenate, zip(*charts, strict=True)))


@lru_cache(maxsize=256)
def chart(setup: Setup) -> Charts:
    rules, dice, palifico = setup
    wild = [ones_are_wild(rules, bid, palifico=palifico) for bid in ([], [1])]
    public = _chances(rules, dice, wild)
    hidden = np.zeros((MAX_PLAYERS, *public.shape), np.float32)
    cups = np.zeros((MAX_PLAYERS, 2, FACES, COUNTS), np.float32)
    for seat in range(len(dice)):
        own = _chances(rules, (dice[seat],), wild)
        cups[seat] = own[..., :COUNTS] - own[..., 1 : COUNTS + 1]
        hidden[seat] = _chances(rules, dice[:seat] + dice[seat + 1 :], wild)
    ceiling = sum(dice) + len(dice) * rules.stair
    lowest = least_raises(rules, ceiling, least_opening(rules, dice), palifico)
    regain = rules.exact_call == "regain_one"
    on_turn = rules.exact_call != "off" and rules.exact_by != "others"
    exact_call = on_turn and not palifico and not (regain and len(dice) == 2)
    one = Charts(
        players=np.array(len(dice)),
        dice=np.array(dice + (0,) * (MAX_PLAYERS - len(dice))),
        ceiling=np.array(ceiling),
        most_dice=np.array(rules.dice),
        faces=np.array(rules.faces),
        faces_above=_faces_above(rules),
        stair=np.array(rules.stair),
        short_rounds=np.array(has_short_rounds(rules)),
        wild=np.outer(wild, np.arange(FACES) > 0),
        by_difference=np.array(rules.penalty == "loser_loses_difference"),
        exact_call=np.array(exact_call),
        regain=np.array(regain),
        traits=_traits(setup, exact_call, wild[0]),
        lowest=lowest,
        height=_heights(rules),
        comfortable=(public >= COMFORTABLE).sum(-1) - 1,
        outlook=_outlook(public, lowest),
        hidden=hidden,
        cups=cups,
    )
    return Charts(*(array[None] for array in one))


def has_short_rounds(rules: Rules) -> bool:
    """Whether the order of bids soon leaves no safe raise."""
    return rules.bid_order in ("face_first", "sum")


def _faces_above(rules: Rules) -> Array:
    above = rules.faces - 1 - np.arange(FACES)
    if rules.bid_order == "ones_high":
        above[: rules.faces] = np.roll(above[: rules.faces], 1)
    return above


def _chances(rules: Rules, cups: tuple[int, ...], wild: list[bool]) -> Array:
    return np.stack([_at_least(rules, tuple(sorted(cups)), now) for now in wild])


@lru_cache(maxsize=1024)
def _at_least(rules: Rules, cups: tuple[int, ...], wild: bool) -> Array:
    spreads = np.zeros((FACES, QUANTITIES))
    for face in range(rules.faces):
        spread = hidden_spread(rules, cups, face + 1, wild)
        spreads[face, : len(spread)] = spread
    return spreads[:, ::-1].cumsum(1)[:, ::-1].astype(np.float32)


@lru_cache(maxsize=512)
def least_raises(rules: Rules, ceiling: int, opening: int, palifico: bool) -> Array:
    """[face, quantity, next face]. Quantity 0 is the opening."""
    lowest = np.full((FACES, QUANTITIES, FACES), NO_BID, np.int8)
    above = np.full(FACES, NO_BID)
    passed = above.copy()
    level = None
    for bid in reversed(ladder(rules, ceiling)):
        if rank(rules, bid) != level:
            level, above = rank(rules, bid), passed.copy()
        lowest[bid.face - 1, bid.quantity] = above
        passed[bid.face - 1] = bid.quantity
    if palifico:
        lowest = np.where(np.eye(FACES, dtype=bool)[:, None], lowest, NO_BID)
    for bid in reversed(raises(rules, ceiling, None, palifico=palifico, opening=opening)):
        lowest[:, 0, bid.face - 1] = bid.quantity
    return lowest


@lru_cache(maxsize=64)
def _heights(rules: Rules) -> Array:
    heights = np.zeros((FACES, QUANTITIES), np.int16)
    for height, bid in enumerate(ladder(rules, NO_BID)):
        heights[bid.face - 1, bid.quantity] = height
    return heights


def _outlook(public: Array, lowest: Array) -> Array:
    replies = public[:, np.arange(FACES), lowest]
    replies[0, 0, 1:] = replies[1, 0, 1:]
    return np.stack([public, replies.max(-1), replies.sum(-1) / 3], -1)


def _traits(setup: Setup, exact_call: bool, wild: bool) -> Array:
    rules, dice, palifico = setup
    # The network never met stars, which differ from aces by one step of the ladder.
    known_order = "aces" if rules.stars else rules.bid_order
    traits = [
        *(known_order == order and not palifico for order in ("face_first", "sum", "aces")),
        wild,
        rules.wild_ones == "until_bid",
        not rules.bid_ones,
        rules.stair,
        rules.penalty == "loser_loses_difference",
        exact_call and rules.exact_call == "regain_one",
        exact_call and rules.exact_call == "others_lose_one",
        palifico,
        (FACES - rules.faces) / 2,
        len(dice) == 2,
        len(dice) == 3,
        np.log(len(dice) / 2),
        np.log(sum(dice) / 8),
    ]
    return np.array(traits, np.float32)
