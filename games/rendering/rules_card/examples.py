"""A rules card's worked examples. Each is played through the engine, and told as it came out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.engine import Bid, Call, Raise, Roll, Rules, State, apply, new_game
from games.engine.bids import describe, lowest_quantities
from games.engine.counting import Why, count_hand, ones_are_wild, why_counted
from games.engine.entries import CallKind, Hand
from games.engine.words import FACES, number, of_face, some_dice, together
from games.rendering.narrator import translate

# Translators: The players in the examples on a rules card. Any three short names will do.
NAMES = (gettext_noop("Anne"), gettext_noop("Jack"), gettext_noop("Mary"))
# `deal` fits these to rules that have fewer dice or fewer faces.
HANDS = ((5, 2, 1, 6, 5, 3), (3, 6, 5, 4, 2, 1), (1, 5, 4, 4, 6, 2))
FACE = 5  # The face that the examples count.


class Raises(NamedTuple):
    state: State
    standing: Bid
    lowest: tuple[Bid, ...]  # The lowest raise on each face that can be bid.
    words: str


class Cup(NamedTuple):
    name: str
    hand: Hand
    why: list[Why | None]
    counts: int


class Count(NamedTuple):
    state: State
    face: int
    cups: tuple[Cup, ...]
    total: int

    @property
    def faces(self) -> str:
        """As in "5s"."""
        return translate(FACES[self.face])


class Story(NamedTuple):
    state: State
    sentences: list[str]


def deal(rules: Rules, dice: Sequence[int] | None = None) -> State:
    held = dice or [rules.dice] * len(NAMES)
    hands = [[_fitted(rules, die) for die in hand[:n]] for hand, n in zip(HANDS, held, strict=True)]
    return with_hands(rules, hands)


def with_hands(rules: Rules, hands: Sequence[Sequence[int]]) -> State:
    # Aloud, the engine takes any bid. An example must show what the players hold each other to.
    game = new_game(replace(rules, aloud=False, least_opening="one", exact_by="turn"), len(hands))
    state = replace(game, dice=tuple(map(len, hands)))
    return apply(state, Roll(tuple(map(tuple, hands))))


def example_face(rules: Rules) -> int:
    return min(FACE, rules.faces)


def raises(state: State, *bids: Bid) -> Raises:
    for move in _in_turn(bids):
        state = apply(state, move)
    legal = state.legal_bids(state.turn)
    lowest = tuple(Bid(quantity, face) for face, quantity in lowest_quantities(legal).items())
    words = _("After %(bid)s, you may bid %(bids)s.") % {
        "bid": translate(of_face(*bids[-1])),
        "bids": translate(describe(legal)),
    }
    return Raises(state, bids[-1], lowest, words)


def count(state: State) -> Count:
    rules, face = state.rules, example_face(state.rules)
    wild = ones_are_wild(rules, [face], palifico=False)
    cups = tuple(
        Cup(
            _(name),
            hand,
            why_counted(rules, hand, face, wild=wild),
            count_hand(rules, hand, face, wild=wild),
        )
        for name, hand in zip(NAMES, state.hands, strict=False)
    )
    return Count(state, face, cups, sum(cup.counts for cup in cups))


def story(state: State, bids: Sequence[Bid], kind: CallKind = "liar") -> Story:
    """One or two bids, and then a call."""
    moves: list[Raise | Call] = [*_in_turn(bids), Call(len(bids), kind)]
    after = reduce(apply, moves, state)
    return Story(state, [_moves(bids, kind), *_outcome(after)])


def _moves(bids: Sequence[Bid], kind: CallKind) -> str:
    if len(bids) == 1:
        sentence = _("%(opener)s bids %(bid)s and %(caller)s calls %(call)s")
    else:
        sentence = _(
            "%(opener)s bids %(bid)s, %(raiser)s bids %(raise)s and %(caller)s calls %(call)s"
        )
    return sentence % {
        "opener": _(NAMES[0]),
        "bid": translate(of_face(*bids[0])),
        "raiser": _(NAMES[1]),
        "raise": translate(of_face(*bids[-1])),
        "caller": _(NAMES[len(bids)]),
        "call": _("“Liar!”") if kind == "liar" else _("“Spot on!”"),
    }


def _outcome(after: State) -> Iterator[str]:
    reveal = after.reveal
    assert reveal is not None
    if reveal.caller_was_right:
        verdict = _("The count is %(number)s, so %(name)s is right.")
    else:
        verdict = _("The count is %(number)s, so %(name)s is wrong.")
    yield verdict % {"number": translate(number(reveal.count)), "name": _(NAMES[reveal.caller])}
    for change in sorted(set(reveal.changes) - {0}):
        names = [_(name) for name, own in zip(NAMES, reveal.changes, strict=True) if own == change]
        yield _cost(after.rules, names, change)
    if after.turn is None:
        yield _("That ends the game.")
    elif after.palifico:
        yield _("%(name)s opens a palifico round.") % {"name": _(NAMES[after.turn])}
    else:
        yield _("%(name)s opens the next round.") % {"name": _(NAMES[after.turn])}


def _cost(rules: Rules, names: list[str], change: int) -> str:
    if change > 0:
        sentence = ngettext("%(names)s regains %(dice)s.", "%(names)s regain %(dice)s.", len(names))
    elif rules.shedding:
        sentence = ngettext("%(names)s sheds %(dice)s.", "%(names)s shed %(dice)s.", len(names))
    else:
        sentence = ngettext("%(names)s loses %(dice)s.", "%(names)s lose %(dice)s.", len(names))
    return sentence % {
        "names": translate(together(names)),
        "dice": translate(some_dice(abs(change))),
    }


def _in_turn(bids: Sequence[Bid]) -> list[Raise]:
    return [Raise(seat, bid) for seat, bid in enumerate(bids)]


def _fitted(rules: Rules, die: int) -> int:
    """A face that these dice have, and that counts in the examples if and only if `die` does."""
    face = example_face(rules)
    if die in (1, FACE):
        return min(die, face)
    others = [other for other in range(2, rules.faces + 1) if other != face] or [1]
    return die if die in others else others[die % len(others)]
