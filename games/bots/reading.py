"""What a round's bids say about the hands behind them, by Bayes' rule.

It supposes that a player leans towards the choices that look likeliest to be right from their seat,
and towards faces that they hold. It uses only what the whole table has heard, so one reading serves
every seat. docs/coach.md has the method.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import accumulate, pairwise, starmap
from math import exp
from operator import itemgetter, mul, truediv
from typing import NamedTuple

from games.bots.odds import Spread, hands, hidden_spread, total
from games.bots.position import Choice, Position
from games.engine import Bid, Raise, Rules
from games.engine.bids import least_opening, lowest_quantities, raises
from games.engine.counting import count_hand, ones_are_wild

JUMPING = 2.5  # How much less a player minds the risk of going past the least raise.
DEEPEST = 64  # A round can have hundreds of bids, which is too many to read in one recursion.


class Reader(NamedTuple):
    """What a reading assumes of the other players."""

    bluffs: float = 0.15  # The share of their bids that say nothing about their hand.
    noise: float = 0.11  # A choice that is likelier by this much is made e times as often.
    lean: float = 0.3  # How much each die that they hold draws them to its face, as a logarithm.
    heed: float = 0.6  # How far they read the bids themselves, from 0 to 1.
    doubt: float = 0.0  # Added to the chance of "liar" when they weigh it against a raise.


USUAL = Reader()
TRUSTING = Reader(bluffs=0.06, noise=0.08, lean=0.45, heed=0.8, doubt=-0.05)
WARY = Reader(bluffs=0.33, noise=0.16, lean=0.15, heed=0.35, doubt=0.05)


def read_cup(position: Position, seat: int, face: int, reader: Reader = USUAL) -> Spread:
    """How many of `seat`'s dice count as `face`, going by their bids."""
    return Reading.of(position, reader).cups[seat].counts(face, position.wild(face))


def read_table(position: Position, face: int, reader: Reader = USUAL) -> Spread:
    """How many dice on the whole table count as `face`, by one's hand and the others' bids."""
    wild = position.wild(face)
    held = count_hand(position.rules, position.hand, face, wild=wild)
    cups = Reading.of(position, reader).cups
    return (0.0,) * held + total(cups[seat].counts(face, wild) for seat in position.others)


@dataclass(frozen=True, eq=False)
class Cup:
    """What the table believes of one player's hand."""

    rules: Rules
    dice: int
    chances: Sequence[float]  # Of each of `odds.hands`.
    _counts: dict[tuple[int, bool], Spread] = field(default_factory=dict, init=False)

    def counts(self, face: int, wild: bool) -> Spread:
        if (face, wild) not in self._counts:
            self._counts[face, wild] = _scaled(self.by_count(self.chances, face, wild))
        return self._counts[face, wild]

    def by_count(self, by_hand: Sequence[float], face: int, wild: bool) -> list[float]:
        """Adds up a figure over the hands that hold none of `face`, then one, and so on."""
        index = _index(self.rules, self.dice, face, wild)
        in_order = index.in_order(by_hand)
        return [sum(in_order[run]) for run in index.runs]

    def by_hand(self, by_count: Sequence[float], face: int, wild: bool) -> Spread:
        """Gives each hand the figure for its count of `face`."""
        return _index(self.rules, self.dice, face, wild).by_hand(by_count)

    def shares(self, urges: Mapping[int, Sequence[float]], wild: bool) -> list[float]:
        """Each hand's chance, over the sum of its urges. Times one urge, it is a joint chance."""
        columns = [self.by_hand(urge, face, wild) for face, urge in urges.items()]
        return list(map(truediv, self.chances, map(sum, zip(*columns, strict=True))))


# For each choice, the chance that a player makes it and holds each count of its face.
Answers = Mapping[Choice, Spread]


@dataclass(frozen=True, eq=False)
class Reading:
    """A round so far. It keeps what it works out, since every seat and page asks the same."""

    reader: Reader
    rules: Rules
    dice: tuple[int, ...]
    palifico: bool
    wild: bool
    cups: Mapping[int, Cup]  # By seat.
    standing: Bid | None = None
    _tails: dict[tuple[int, int, bool], Spread] = field(default_factory=dict, init=False)
    _rests: dict[tuple[int, int, int, bool], Spread] = field(default_factory=dict, init=False)
    _shares: dict[int, list[float]] = field(default_factory=dict, init=False)

    @staticmethod
    def of(position: Position, reader: Reader = USUAL) -> "Reading":
        # Aloud, an earlier bid only records that someone bid ones.
        bids = position.bids[-1:] if position.rules.aloud else position.bids
        read = partial(_read, reader, position.rules, position.dice, position.palifico)
        for some in range(DEEPEST, len(bids), DEEPEST):
            read(bids[:some])
        return read(bids)

    def wild_after(self, bid: Bid) -> bool:
        return self.wild and ones_are_wild(self.rules, [bid.face], palifico=self.palifico)

    def least_raises(self, standing: Bid | None) -> tuple[Bid, ...]:
        """The lowest bid on each face that could follow `standing`."""
        return _least_raises(self.rules, self.dice, standing, self.palifico)

    def answers(self, made: Raise, seat: int) -> Answers:
        """What `seat` would do if `made` were the next bid: call "liar", or make a least raise."""
        bid, wild, cup = made.bid, self.wild_after(made.bid), self.cups[seat]
        tails = {face: self._unseen(seat, face, wild) for face in range(1, self.rules.faces + 1)}
        bidders = self.cups[made.seat]
        shown = _scaled(bidders.by_count(self._shares_of(made.seat), bid.face, self.wild))
        shown = self._allowing_for_bluffs(
            bidders.counts(bid.face, wild), list(map(mul, shown, self._urge_for(made)))
        )
        rest = self._rest(seat, made.seat, bid.face, wild)
        tails[bid.face] = _tail(total([rest, self._heeded(made.seat, bid.face, wild, shown)]))

        urges = self._urges(seat, bid, tails)
        shares = cup.shares(_by_face(urges, bid), wild)
        faces = {choice: choice.face if isinstance(choice, Bid) else bid.face for choice in urges}
        by_face = {face: cup.by_count(shares, face, wild) for face in set(faces.values())}
        answers = {}
        for choice, urge in urges.items():
            joint = list(map(mul, by_face[faces[choice]], urge))
            if isinstance(choice, Bid):
                held = self._allowing_for_bluffs(cup.counts(choice.face, wild), joint)
                chance = sum(joint)
                joint = [chance * share for share in held]
            answers[choice] = tuple(joint)
        return answers

    def after(self, made: Raise) -> "Reading":
        cup = self.cups[made.seat]
        urge = cup.by_hand(self._urge_for(made), made.bid.face, self.wild)
        honest = list(map(mul, self._shares_of(made.seat), urge))
        cup = Cup(self.rules, cup.dice, self._allowing_for_bluffs(cup.chances, honest))
        cups = {**self.cups, made.seat: cup}
        return replace(self, cups=cups, standing=made.bid, wild=self.wild_after(made.bid))

    def _allowing_for_bluffs(self, before: Sequence[float], honest: Sequence[float]) -> Spread:
        bluffs = self.reader.bluffs
        scale = (1 - bluffs) / sum(honest)
        return tuple([bluffs * old + scale * new for old, new in zip(before, honest, strict=True)])

    def _shares_of(self, seat: int) -> list[float]:
        if seat not in self._shares:
            faces = range(1, self.rules.faces + 1)
            tails = {face: self._unseen(seat, face, self.wild) for face in faces}
            urges = _by_face(self._urges(seat, self.standing, tails), self.standing)
            self._shares[seat] = self.cups[seat].shares(urges, self.wild)
        return self._shares[seat]

    def _urges(
        self, seat: int, standing: Bid | None, tails: Mapping[int, Spread]
    ) -> dict[Choice, list[float]]:
        """How strongly `seat` is drawn to each choice, by how many of its face they hold."""
        urges: dict[Choice, list[float]] = {
            bid: self._urge(seat, bid, tails[bid.face]) for bid in self.least_raises(standing)
        }
        if standing:
            noise, doubt = self.reader.noise, self.reader.doubt
            truths = self._truths(seat, standing, tails[standing.face])
            urges["liar"] = [exp((1 - truth + doubt) / noise) for truth in truths]
        return urges

    def _urge_for(self, made: Raise) -> list[float]:
        """A player picks a face by its least raise, and then perhaps jumps higher."""
        seat, bid = made.seat, made.bid
        tail = self._unseen(seat, bid.face, self.wild)
        least = next((low for low in self.least_raises(self.standing) if low.face == bid.face), bid)
        noise, lows = JUMPING * self.reader.noise, self._truths(seat, least, tail)
        return [
            urge * exp((truth - low) / noise)
            for urge, truth, low in zip(
                self._urge(seat, least, tail), self._truths(seat, bid, tail), lows, strict=True
            )
        ]

    def _urge(self, seat: int, bid: Bid, tail: Spread) -> list[float]:
        noise, lean = self.reader.noise, self.reader.lean
        usual = self.dice[seat] * (1 + (self.wild and bid.face != 1)) / self.rules.faces
        truths = self._truths(seat, bid, tail)
        return [exp(truth / noise + lean * (held - usual)) for held, truth in enumerate(truths)]

    def _truths(self, seat: int, bid: Bid, tail: Spread) -> list[float]:
        """How likely `bid` looks to `seat`, by how many of its face they hold."""
        needs = range(bid.quantity, bid.quantity - self.dice[seat] - 1 - self.rules.stair, -1)
        return [1.0 if need <= 0 else tail[need] if need < len(tail) else 0.0 for need in needs]

    def _unseen(self, seat: int, face: int, wild: bool) -> Spread:
        """The chance, as `seat` sees it, that the other cups hold at least each count."""
        if (seat, face, wild) not in self._tails:
            self._tails[seat, face, wild] = _tail(self._rest(seat, seat, face, wild))
        return self._tails[seat, face, wild]

    def _rest(self, seat: int, other: int, face: int, wild: bool) -> Spread:
        """How many the cups of all but these seats hold, as a player sees it."""
        if (key := (seat, other, face, wild)) not in self._rests:
            self._rests[key] = total(
                self._heeded(third, face, wild, cup.counts(face, wild))
                for third, cup in self.cups.items()
                if third not in (seat, other)
            )
        return self._rests[key]

    def _heeded(self, seat: int, face: int, wild: bool, read: Spread) -> list[float]:
        heed, plain = self.reader.heed, hidden_spread(self.rules, (self.dice[seat],), face, wild)
        return [heed * new + (1 - heed) * old for old, new in zip(plain, read, strict=True)]


@lru_cache(maxsize=128)
def _read(
    reader: Reader, rules: Rules, dice: tuple[int, ...], palifico: bool, bids: tuple[Raise, ...]
) -> Reading:
    if bids:
        return _read(reader, rules, dice, palifico, bids[:-1]).after(bids[-1])
    cups = {
        seat: Cup(rules, held, [chance for _, chance in hands(held, rules.faces)])
        for seat, held in enumerate(dice)
        if held
    }
    return Reading(reader, rules, dice, palifico, ones_are_wild(rules, [], palifico=palifico), cups)


@lru_cache(maxsize=4096)
def _least_raises(
    rules: Rules, dice: tuple[int, ...], standing: Bid | None, palifico: bool
) -> tuple[Bid, ...]:
    ceiling = sum(held + rules.stair for held in dice if held)
    bids = raises(rules, ceiling, standing, palifico=palifico, opening=least_opening(rules, dice))
    return tuple(Bid(quantity, face) for face, quantity in lowest_quantities(bids).items())


class _Index(NamedTuple):
    """Between hands and counts of a face. An `itemgetter` is several times as fast as a loop."""

    by_hand: Callable[[Sequence[float]], Spread]
    in_order: Callable[[Sequence[float]], Spread]  # Sorts figures for hands by their count.
    runs: list[slice]  # Where each count then is.


@lru_cache(maxsize=1024)
def _index(rules: Rules, dice: int, face: int, wild: bool) -> _Index:
    counts = [count_hand(rules, hand, face, wild=wild) for hand, _ in hands(dice, rules.faces)]
    order = sorted(range(len(counts)), key=counts.__getitem__)
    ends = accumulate(map(counts.count, range(dice + 1 + rules.stair)), initial=0)
    return _Index(itemgetter(*counts), itemgetter(*order), list(starmap(slice, pairwise(ends))))


def _by_face(urges: Mapping[Choice, list[float]], standing: Bid | None) -> dict[int, list[float]]:
    """A call and a raise on the same face both go by the count of that face."""
    by_face = {bid.face: urge for bid, urge in urges.items() if isinstance(bid, Bid)}
    if standing:
        raising = by_face.get(standing.face, [0.0] * len(urges["liar"]))
        by_face[standing.face] = [sum(both) for both in zip(raising, urges["liar"], strict=True)]
    return by_face


def _tail(counts: Spread) -> Spread:
    return tuple(accumulate(reversed(counts)))[::-1]


def _scaled(weights: Sequence[float]) -> Spread:
    whole = sum(weights)
    return tuple([weight / whole for weight in weights])
