"""What comes of a bid: the next player's answer, and the best reply to that."""

from functools import cache
from operator import mul
from typing import NamedTuple

from games.bots.odds import Spread, at_least, total
from games.bots.position import Position
from games.bots.reading import Reader, Reading
from games.engine import Bid, Call, Raise
from games.engine.counting import count_hand
from games.engine.state import clockwise
from games.review.payoffs import expected_payoff

# A bid that is no likelier than this, to its bidder and to an onlooker, is taken to be called.
HOPELESS = 0.02
CALLS_BLIND = 0.05  # How often the next player calls whatever they hold.
SEEN_THROUGH = 0.35  # How often they call a false bid that their hand alone would have let pass.
# What a later raise of one's own is worth if it is false, and if it is true.
FALSE_RAISE, TRUE_RAISE = 0.08, 0.58
FADING = 0.6  # How fast a doubtful bid's chance of coming round falls with each player in between.


class Outlook(NamedTuple):
    """The first three are the chances of each way in which a bid can win the round."""

    upheld: float  # The next player calls it, and it is true.
    cornered: float  # They make a raise that is best called, and the round is won.
    onward: float  # They make a raise that is best raised again, and the round is won.
    stakes: float  # What winning or losing more than one die adds.
    called: float  # The chance that the next player calls it.

    @property
    def chance(self) -> float:
        return self.upheld + self.cornered + self.onward


class Lookahead:
    """For the seat on turn."""

    def __init__(self, position: Position, reader: Reader) -> None:
        assert position.seat is not None
        self.position, self.seat = position, position.seat
        self.reading = Reading.of(position, reader)
        self.next = clockwise(position.dice, self.seat + 1)[0]
        self.between = len(position.others) - 1
        self.by_difference = position.rules.penalty == "loser_loses_difference"
        # Many bids lead to the same answers.
        self._rest, self._truths = cache(self._work_out_rest), cache(self._work_out_truths)
        self._bonus, self._truth = cache(self._work_out_bonus), cache(self._work_out_truth)
        self._escape, self._public = cache(self._work_out_escape), cache(self._work_out_public)

    def outlook(self, bid: Bid, read: float) -> Outlook:
        wild = self.reading.wild_after(bid)
        held = self.reading.cups[self.next].counts(bid.face, wild)
        if read <= HOPELESS and at_least(self._public(bid.face, wild), bid.quantity) <= HOPELESS:
            return Outlook(read, 0.0, 0.0, self._stakes(bid, wild, held, mine=True), 1.0)
        answers = self.reading.answers(Raise(self.seat, bid), self.next)
        calls = [
            CALLS_BLIND * blind + (1 - CALLS_BLIND) * chosen
            for blind, chosen in zip(held, answers["liar"], strict=True)
        ]
        upheld = sum(map(mul, calls, self._truths(bid, wild)))
        stakes = self._stakes(bid, wild, calls, mine=True)
        believed = (1 - CALLS_BLIND) * (1 - SEEN_THROUGH * (1 - read))
        cornered = onward = raised = 0.0
        for answer, joint in answers.items():
            if isinstance(answer, Bid):
                chance = believed * sum(joint)
                won, bonus, by_calling = self._reply(answer, wild, joint)
                stakes += chance * bonus
                raised += chance
                if by_calling:
                    cornered += chance * won
                else:
                    onward += chance * won
        return Outlook(upheld, cornered, onward, stakes, 1 - raised)

    def _reply(self, answer: Bid, wild: bool, joint: Spread) -> tuple[float, float, bool]:
        """The chance of winning once they have raised, what the stakes add, and whether to call."""
        wild, chance = wild and self.reading.wild_after(answer), sum(joint)
        truth = sum(map(mul, joint, self._truths(answer, wild))) / chance
        again, escape = self._escape(answer, wild)
        if again:
            escape = max(escape, sum(map(mul, joint, self._truths(again, wild))) / chance)
        raising = FALSE_RAISE + (TRUE_RAISE - FALSE_RAISE) * escape if escape else 0.0
        by_calling = 1 - truth > raising
        risk = min(truth, 1 - raising)
        if self.between:
            comes_round = 2 / (self.between + 2) * truth ** (FADING * self.between)
            return 1 - risk * comes_round, 0.0, by_calling
        bonus = self._stakes(answer, wild, joint, mine=False) / chance if by_calling else 0.0
        return 1 - risk, bonus, by_calling

    def _work_out_escape(self, answer: Bid, wild: bool) -> tuple[Bid | None, float]:
        """The least raise on the answer's own face, and the best chance of one on another."""
        bids = self.reading.least_raises(answer)
        again = next((bid for bid in bids if bid.face == answer.face), None)
        return again, max((self._truth(bid, wild) for bid in bids if bid != again), default=0.0)

    def _work_out_truth(self, bid: Bid, wild: bool) -> float:
        held = self.reading.cups[self.next].counts(bid.face, wild)
        return sum(p * truth for p, truth in zip(held, self._truths(bid, wild), strict=True))

    def _work_out_truths(self, bid: Bid, wild: bool) -> list[float]:
        """The chance of `bid`, by how many of its face the next player holds."""
        rest = self._rest(bid.face, wild)
        most = self.position.dice[self.next] + self.position.rules.stair
        return [at_least(rest, bid.quantity - held) for held in range(most + 1)]

    def _work_out_rest(self, face: int, wild: bool) -> Spread:
        """The count under every cup but the next player's."""
        position, cups = self.position, self.reading.cups
        own = count_hand(position.rules, position.hand, face, wild=wild)
        others = (cups[seat].counts(face, wild) for seat in position.others if seat != self.next)
        return (0.0,) * own + total(others)

    def _work_out_public(self, face: int, wild: bool) -> Spread:
        return total(cup.counts(face, wild) for cup in self.reading.cups.values())

    def _stakes(self, bid: Bid, wild: bool, held: Spread | list[float], *, mine: bool) -> float:
        if not self.by_difference:
            return 0.0
        return sum(
            chance * self._bonus(Bid(bid.quantity - count, bid.face), wild, mine)
            for count, chance in enumerate(held)
        )

    def _work_out_bonus(self, needed: Bid, wild: bool, mine: bool) -> float:
        """What a call pays beyond its chance, if the other cups must hold `needed`."""
        position, rest = self.position, self._rest(needed.face, wild)
        bidder, caller = (self.seat, self.next) if mine else (self.next, self.seat)
        made, call = Raise(bidder, needed), Call(caller, "liar")
        payoff = expected_payoff(position.rules, position.dice, self.seat, made, call, rest)
        truth = at_least(rest, needed.quantity)
        return payoff - (truth if mine else 1 - truth)
