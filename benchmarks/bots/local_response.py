"""A local best response (Lisý and Bowling, 2017): a cheat who knows a bot's strategy.

It keeps the exact chance of each hand that the bot may hold, and looks one exchange ahead. What it
wins against the real bot is a lower bound on what can be won.
"""

import random
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

import numpy as np

from benchmarks.bots.best_response import Strategy
from games.arena.matches import roll
from games.bots import bosun, choose
from games.bots.captain.charts import Array
from games.bots.odds import at_least, hands
from games.bots.position import Choice, Position
from games.engine import (
    Bid,
    Call,
    Controller,
    Raise,
    Rules,
    Table,
    apply,
    new_game,
    read_move,
    view,
)
from games.engine.bids import lowest_quantities, raises
from games.engine.counting import count_hand
from games.engine.entries import Hand

Bids = tuple[Bid, ...]
HOPELESS = 0.02  # Raises less likely to be true are not tried.
SURPRISE = 1e-4  # The chance given to a move that the model of the bot rules out.


class Cheat:
    """For a duel of full hands, under rules with no `until_bid`."""

    def __init__(self, rules: Rules, strategy: Strategy) -> None:
        self.rules, self.strategy = rules, strategy
        self.hands, self.prior = zip(*hands(rules.dice, rules.faces), strict=True)
        self.counts = _counts(rules, self.hands)
        self.ceiling = 2 * (rules.dice + rules.stair)
        self.calls: list[Choice] = ["liar"]
        if rules.exact_call == "others_lose_one":
            self.calls.append("exact")
        self.replies = lru_cache(maxsize=4096)(self._replies)

    def choose(self, hand: Hand, bids: Bids) -> Choice:
        weights = np.array(self.prior)
        for made in range(1 - len(bids) % 2, len(bids), 2):
            legal, mix = self.replies(bids[:made])
            weights = weights * (mix[:, legal.index(bids[made])] + SURPRISE)
        weights /= weights.sum()
        counts = self.counts + self.counts[:, [self.hands.index(tuple(sorted(hand)))]]
        true = counts[:, None] >= np.arange(self.ceiling + 2)[:, None]  # [face, quantity, hand]

        wins = self._calls(bids[-1], true @ weights) if bids else {}
        for face, least in self._least(bids).items():
            for quantity in range(least, least + (2 if bids else self.rules.dice)):
                if quantity <= self.ceiling and weights @ true[face - 1, quantity] > HOPELESS:
                    bid = Bid(quantity, face)
                    wins[bid] = self._wins((*bids, bid), weights, true)
        return max(wins, key=wins.__getitem__)

    def _wins(self, bids: Bids, weights: Array, true: Array) -> float:
        """If the bot calls, the dice decide. If it raises, one more move ends the round."""
        legal, mix = self.replies(bids)
        reach = mix * weights[:, None]
        total = 0.0
        for column in np.flatnonzero(reach.sum(0) > SURPRISE):
            reply, right = legal[column], true @ reach[:, column]
            if isinstance(reply, Bid):
                raised = (right[f - 1, q] for f, q in self._least((reply,)).items())
                total += max([*self._calls(reply, right).values(), *raised])
            else:
                total += right[0, 0] - self._calls(bids[-1], right)[reply]
        return total

    def _calls(self, bid: Bid, right: Array) -> dict[Choice, float]:
        """The weight of the hands for which each call wins, from that for which each bid holds."""
        true, over = right[bid.face - 1, bid.quantity :][:2]
        return dict(zip(self.calls, (right[0, 0] - true, true - over), strict=False))

    def _least(self, bids: Bids) -> dict[int, int]:
        return lowest_quantities(self._raises(bids))

    def _raises(self, bids: Bids) -> Bids:
        return raises(self.rules, self.ceiling, bids[-1] if bids else None, palifico=False)

    def _replies(self, bids: Bids) -> tuple[list[Choice], Array]:
        legal: list[Choice] = [*self._raises(bids), *self.calls * bool(bids)]
        made = tuple(Raise(n % 2, bid) for n, bid in enumerate(bids))
        position = Position(self.rules, (self.rules.dice,) * 2, len(bids) % 2, (), made, False)
        return legal, self.strategy(position, legal, self.hands)


def rounds_won(level: str, cheat: Cheat, rounds: int, seed: int) -> Iterator[bool]:
    """The cheat opens every other round."""
    rng, controllers = random.Random(seed), (Controller(level),) * 2
    for number in range(rounds):
        seat, state = number % 2, new_game(cheat.rules, 2)
        state = apply(state, roll(state, rng))
        while state.hands:
            if state.turn == seat:
                choice = cheat.choose(state.hands[seat], tuple(made.bid for made in state.bids))
                move = Raise(seat, choice) if isinstance(choice, Bid) else Call(seat, choice)
            else:
                seen = view(Table(state, controllers), 1 - seat)
                move = read_move(choose(level, seen, rng), 1 - seat)
            state = apply(state, move)
        yield state.dice[seat] > state.dice[1 - seat]


def bosun_strategy(position: Position, legal: list[Choice], cups: Sequence[Hand]) -> Array:
    """The Bosun's mix for every hand at once, from 60 draws of its moods."""
    faces, rng = range(1, position.rules.faces + 1), np.random.default_rng(0)
    spreads = [bosun.read_table(position, face) for face in faces]
    odds = np.array([[at_least(spread, n) for n in range(16)] for spread in spreads])
    quantity, face = np.array([c if isinstance(c, Bid) else position.standing for c in legal]).T
    needed = quantity - _counts(position.rules, tuple(cups))[face - 1].T
    over, chance, boasted = (odds[face - 1, (needed - more).clip(0)] for more in (-1, 0, 1))
    mix = np.zeros(chance.shape)
    for draw in range(60):
        pretended = draw % len(faces) + 1
        bluffs = draw < 30
        bluff = bluffs & (face == pretended) & (chance > bosun.PLAUSIBLE * (draw // 6 + 0.5) / 5)
        whim = np.where(bluff, 1, rng.random(len(legal)))
        worth = np.where(bluff, boasted, chance) * (bosun.RAISE_BONUS + bosun.RAISE_JITTER * whim)
        for call in {"liar", "exact"} & set(legal):
            n = legal.index(call)
            worth[:, n] = 1 - chance[:, n] if call == "liar" else chance[:, n] - over[:, n]
        mix[np.arange(len(cups)), worth.argmax(1)] += bosun.BLUFFS if bluffs else 1 - bosun.BLUFFS
    return mix / 30


@cache
def _counts(rules: Rules, cups: tuple[Hand, ...]) -> Array:
    """[face, hand]."""
    wild, faces = rules.wild_ones == "always", range(1, rules.faces + 1)
    return np.array([[count_hand(rules, cup, face, wild=wild) for cup in cups] for face in faces])
