"""What the end of a round is worth to one player, where an ordinary loss is 0 and a win is 1."""

from functools import lru_cache

from games.bots.odds import Spread
from games.bots.position import Position
from games.bots.stakes import gains
from games.engine import Bid, Call, Raise, Rules


def expected_payoff(
    rules: Rules, dice: tuple[int, ...], seat: int, made: Raise, call: Call, counts: Spread
) -> float:
    """To `seat`, of `call` on the bid `made`, given the chance of each count on the table."""
    payoffs, most = _payoffs(rules, dice, seat, made.seat, call), rules.dice
    return sum(
        chance * payoffs[most + max(-most, min(most, count - made.bid.quantity))]
        for count, chance in enumerate(counts)
        if chance
    )


@lru_cache(maxsize=1024)
def _payoffs(
    rules: Rules, dice: tuple[int, ...], seat: int, bidder: int, call: Call
) -> tuple[float, ...]:
    """By how far the count is over the bid, from a cupful under to a cupful over.

    A player gains by their own change less the mean change of the others. That is -1 if they lose
    a die, and 1 / others if someone else does.
    """
    bid, others = Bid(rules.dice, 2), sum(map(bool, dice)) - 1
    position = Position(rules, dice, seat, (), (Raise(bidder, bid),), palifico=False)
    payoffs = []
    for count in range(2 * rules.dice + 1):
        changes = gains(position, call, count)
        gain = changes[seat] * others - (sum(changes) - changes[seat])
        payoffs.append((gain + others) / (others + 1))
    return tuple(payoffs)
