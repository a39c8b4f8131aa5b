"""What a call stands to win, and whether it is worth making out of turn."""

from games.bots.odds import Spread
from games.bots.position import Position
from games.engine import Call, State
from games.engine.entries import CallKind
from games.engine.settling import dice_after
from games.engine.state import call_is_right

RISK_OF_WAITING = 0.1


def best_interruption(position: Position, calls: list[CallKind], counts: Spread) -> CallKind | None:
    """The call that is worth more than letting the bid pass, if there is one."""
    worths = {kind: worth_of_call(position, kind, counts) for kind in calls}
    best = max(worths, key=worths.__getitem__)
    waiting = (1 - RISK_OF_WAITING) / len(position.others) - RISK_OF_WAITING
    return best if worths[best] > waiting else None


def worth_of_call(position: Position, kind: CallKind, counts: Spread) -> float:
    """What it gains on the average opponent, in dice or marks, given the chance of each count."""
    assert position.seat is not None
    worth = 0.0
    for count, chance in enumerate(counts):
        gains = _gains(position, Call(position.seat, kind), count)
        others = sum(gains[seat] for seat in position.others) / len(position.others)
        worth += chance * (gains[position.seat] - others)
    return worth


def _gains(position: Position, call: Call, count: int) -> list[int]:
    rules, last = position.rules, position.bids[-1]
    if rules.for_marks or rules.shedding:
        loser = last.seat if call_is_right(call.kind, last.bid, count) else call.seat
        return [-(seat == loser) for seat in range(len(position.dice))]
    state = State(rules, position.dice, places=(), bids=position.bids)
    return [new - old for new, old in zip(dice_after(state, call, count), state.dice, strict=True)]
