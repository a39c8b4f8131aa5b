"""What a call stands to win, and whether it is worth making out of turn.

Worth is in dice or marks: the player's own change, less the mean change of the others. What becomes
of a bid that is let pass is fitted to rounds between Bosuns.
"""

from collections.abc import Mapping

from games.bots.odds import Spread
from games.bots.position import Position
from games.engine import Call, State
from games.engine.entries import CallKind
from games.engine.settling import dice_after
from games.engine.state import call_is_right

Rivals = Mapping[int, float]  # How much each other seat's loss matters. They add up to one.

# A false bid that is let pass mostly costs another player the round, at no risk to the onlooker.
BIDDER_IS_CAUGHT = 0.6
ANOTHER_IS_CAUGHT = 0.35
# A bid that is spot on leaves no safe raise, and the bidding may come round.
WORTH_OF_PASSING_SPOT_ON = -0.05


def best_interruption(
    position: Position, calls: list[CallKind], counts: Spread, rivals: Rivals | None = None
) -> CallKind | None:
    """The call that is worth more than letting the bid pass, given the chance of each count."""
    equals = dict.fromkeys(position.others, 1 / len(position.others))
    edges = {}
    for kind in calls:
        prize, risk = _stakes(position, kind, counts, rivals or equals)
        if kind == "exact":
            passing = WORTH_OF_PASSING_SPOT_ON
        else:
            anyones, _ = _stakes(position, kind, counts, equals)
            passing = BIDDER_IS_CAUGHT * prize + ANOTHER_IS_CAUGHT * anyones
        # A full cup can regain nothing.
        if prize > 0 and prize - risk > passing:
            edges[kind] = prize - risk - passing
    return max(edges, key=edges.__getitem__, default=None)


def _stakes(
    position: Position, kind: CallKind, counts: Spread, rivals: Rivals
) -> tuple[float, float]:
    """What a call can expect to win by being right, and to lose by being wrong."""
    assert position.seat is not None
    call, prize, risk = Call(position.seat, kind), 0.0, 0.0
    for count, chance in enumerate(counts):
        if chance:
            changes = gains(position, call, count)
            theirs = sum(changes[seat] * share for seat, share in rivals.items())
            worth = changes[call.seat] - theirs
            prize += chance * max(worth, 0)
            risk += chance * max(-worth, 0)
    return prize, risk


def gains(position: Position, call: Call, count: int) -> list[int]:
    """By seat: what `call` wins or loses it, if the table holds `count`."""
    rules, last = position.rules, position.bids[-1]
    if rules.for_marks or rules.shedding:
        # Either way the loser falls one behind everyone else.
        loser = last.seat if call_is_right(call.kind, last.bid, count) else call.seat
        return [-(seat == loser) for seat in range(len(position.dice))]
    state = State(rules, position.dice, places=(), bids=position.bids)
    return [new - old for new, old in zip(dice_after(state, call, count), state.dice, strict=True)]
