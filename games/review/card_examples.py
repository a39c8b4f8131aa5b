"""A rules card's worked examples. Each is played through the engine, and told as it came out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.engine import Bid, Call, Raise, Roll, Rules, State, apply, new_game
from games.engine.bids import describe, lowest_quantities
from games.engine.counting import Mark, count_hand, marks, ones_are_wild
from games.engine.entries import CallKind, Hand
from games.engine.words import number, some_dice, together

NAMES = ("Anne", "Jack", "Mary")
# Brought within the rules' dice and faces by `deal`.
HANDS = ((5, 2, 1, 6, 5, 3), (3, 6, 5, 4, 2, 1), (1, 5, 4, 4, 6, 2))
FACE = 5


class Raises(NamedTuple):
    table: State
    standing: Bid
    lowest: tuple[Bid, ...]  # For each face that can be bid.
    words: str


class Cup(NamedTuple):
    name: str
    hand: Hand
    marks: list[Mark | None]
    counts: int


class Count(NamedTuple):
    table: State
    face: int
    cups: tuple[Cup, ...]
    total: int


class Story(NamedTuple):
    table: State
    moves: tuple[Raise | Call, ...]
    words: str


def deal(rules: Rules, dice: Sequence[int] | None = None) -> State:
    held = dice or [rules.dice] * len(NAMES)
    hands = [[_shown(rules, die) for die in hand[:n]] for hand, n in zip(HANDS, held, strict=True)]
    return with_hands(rules, hands)


def with_hands(rules: Rules, hands: Sequence[Sequence[int]]) -> State:
    table = replace(new_game(rules, len(hands)), dice=tuple(map(len, hands)))
    return apply(table, Roll(tuple(map(tuple, hands))))


def example_face(rules: Rules) -> int:
    return min(FACE, rules.faces)


def raises(table: State, *bids: Bid) -> Raises:
    for move in _in_turn(bids):
        table = apply(table, move)
    legal = table.legal_bids(table.turn)
    lowest = tuple(Bid(quantity, face) for face, quantity in lowest_quantities(legal).items())
    return Raises(table, bids[-1], lowest, f"After {bids[-1]}, you may bid {describe(legal)}.")


def count(table: State) -> Count:
    rules, face = table.rules, example_face(table.rules)
    wild = ones_are_wild(rules, [face], palifico=False)
    cups = tuple(
        Cup(
            name,
            hand,
            marks(rules, hand, face, wild=wild),
            count_hand(rules, hand, face, wild=wild),
        )
        for name, hand in zip(NAMES, table.hands, strict=False)
    )
    return Count(table, face, cups, sum(cup.counts for cup in cups))


def story(table: State, bids: Sequence[Bid], kind: CallKind = "liar") -> Story:
    made = _in_turn(bids)
    call = Call(len(made) % len(NAMES), kind)
    after = table
    moves: list[Raise | Call] = [*made, call]
    for move in moves:
        after = apply(after, move)
    said = ", ".join(f"{NAMES[move.seat]} bids {move.bid}" for move in made)
    cry = "“Liar!”" if kind == "liar" else "“Spot on!”"
    sentences = [f"{said} and {NAMES[call.seat]} calls {cry}", *_outcome(after)]
    return Story(table, (*made, call), " ".join(sentences))


def _outcome(after: State) -> Iterator[str]:
    reveal = after.reveal
    assert reveal is not None
    verdict = "right" if reveal.caller_was_right else "wrong"
    yield f"The count is {number(reveal.count)}, so {NAMES[reveal.caller]} is {verdict}."
    for change in sorted(set(reveal.changes) - {0}):
        names = [name for name, own in zip(NAMES, reveal.changes, strict=True) if own == change]
        verb = "regain" if change > 0 else "shed" if after.rules.shedding else "lose"
        yield f"{together(names)} {verb}{'' if names[1:] else 's'} {some_dice(abs(change))}."
    if after.turn is None:
        yield "That ends the game."
    else:
        yield f"{NAMES[after.turn]} opens {'a palifico' if after.palifico else 'the next'} round."


def _in_turn(bids: Sequence[Bid]) -> list[Raise]:
    return [Raise(seat % len(NAMES), bid) for seat, bid in enumerate(bids)]


def _shown(rules: Rules, die: int) -> int:
    face = example_face(rules)
    if die in (1, FACE):
        return min(die, face)
    others = [other for other in range(2, rules.faces + 1) if other != face] or [1]
    return die if die in others else others[die % len(others)]
