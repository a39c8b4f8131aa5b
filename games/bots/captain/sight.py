"""What the seat on turn knows, as the network's input: its own hand and the public bidding."""

from typing import NamedTuple

import numpy as np

from games.bots.captain.charts import FACES, NO_BID, Array
from games.bots.captain.reading import look_up
from games.bots.captain.rounds import EACH_FACE, EXACT, LIAR, MOVES, Rounds

FACE_FEATURES = 72
TABLE_FEATURES = 47


class Sight(NamedTuple):
    by_face: Array
    overall: Array
    face: Array  # Of the standing bid.
    rungs: Array
    allowed: Array  # [move]


def counts(rounds: Rounds, hands: Array) -> Array:
    """What hands count for each face. A hand is how many of its dice show each face."""
    charts, table = rounds.charts, rounds.table
    dice = hands.sum(-1, keepdims=True)
    stair = charts.stair[table] & (dice[..., 0] > 0) & (hands == (dice > EACH_FACE)).all(-1)
    wild_ones = hands[..., :1] * charts.wild[table, rounds.stage]
    counted: Array = np.where(stair[..., None], dice + 1, hands + wild_ones)
    return counted


def look(rounds: Rounds, hand: Array, read: Array, hunting: Array | bool = False) -> Sight:
    """The odds come twice over: from the hand alone, and as `read` from the bids so far."""
    held, rungs = counts(rounds, hand), rounds.rungs()
    each = np.arange(len(hand))
    plain = rounds.charts.hidden[rounds.table, rounds.turn, rounds.stage]

    needed = rungs - held[..., None]
    open_rung = rungs < NO_BID
    raises = np.stack([look_up(odds, needed) * open_rung for odds in (plain, read)], 2)

    short = rounds.quantity - held[each, rounds.face]
    around = short[:, None] + np.arange(-1, 2)
    standing = np.hstack([look_up(odds[each, rounds.face], around) for odds in (plain, read)])

    overall = _overall(rounds, hand, held, raises, standing, short)
    part = np.where(np.broadcast_to(hunting, len(hand)), 2, 0).astype(np.float32)
    return Sight(
        by_face=_by_face(rounds, held, rungs, raises, needed),
        overall=np.column_stack([overall, part]),
        face=rounds.face,
        rungs=rungs.reshape(-1, LIAR),
        allowed=_allowed(rounds, open_rung.reshape(-1, LIAR), standing[:, 1], short),
    )


def _allowed(rounds: Rounds, open_rung: Array, standing: Array, short: Array) -> Array:
    """Legal moves, less two blunders: doubting a sure bid, and passing up an impossible one."""
    allowed = np.zeros((len(short), MOVES), bool)
    allowed[:, :LIAR] = open_rung & (standing > 0)[:, None]
    if rounds.bids:
        allowed[:, LIAR] = (short > 0) | ~allowed.any(1)
        allowed[:, EXACT] = rounds.charts.exact_call[rounds.table] & (short >= 0) & (standing > 0)
    return allowed


def _by_face(rounds: Rounds, held: Array, rungs: Array, raises: Array, needed: Array) -> Array:
    charts, table, each = rounds.charts, rounds.table, np.arange(len(held))
    stage = rounds.stage[:, None, None]
    outlook = charts.outlook[table[:, None, None], stage, EACH_FACE[:, None], rungs]
    mine, before, after = (rounds.tells[each, rounds.seat(on)] for on in (0, -1, 1))
    after *= (charts.players[table] > 2)[:, None, None]
    wild = charts.wild[table, rounds.stage]
    expected = (charts.dice[table, rounds.turn] / charts.faces[table])[:, None] * (1 + wild)
    single = [
        held / 2,
        held == 0,
        held > 1,
        held - expected,
        held == held.max(1, keepdims=True),
        wild,
        np.broadcast_to(EACH_FACE == 0, held.shape),
        charts.faces_above[table] / 3,
        charts.faces_above[table] == 0,
    ]
    features = [
        np.stack(single, -1, dtype=np.float32),
        rounds.recent[:, None] == EACH_FACE[:, None],
        rungs < NO_BID,
        2 * raises.reshape(len(held), FACES, -1),
        (needed.clip(-1, 2) - 2) / 2,
        outlook.reshape(len(held), FACES, -1),
        mine,
        before,
        after,
        (rounds.tells.sum(1) - mine - before - after) * 0.7,
    ]
    return np.concatenate(features, -1, dtype=np.float32)


def _overall(
    rounds: Rounds, hand: Array, held: Array, raises: Array, standing: Array, short: Array
) -> Array:
    charts, table = rounds.charts, rounds.table
    dice = np.column_stack([charts.dice[table, rounds.seat(on)] for on in (0, -1, 1)])
    features = [
        charts.traits[table],
        (dice - 3) / 2,
        dice == 1,
        (dice < charts.most_dice[table, None]) & charts.regain[table, None],
        np.broadcast_to(np.arange(3) == rounds.bids, dice.shape),
        np.full((len(hand), 1), np.log1p(min(rounds.bids, 20)) / 2),
        2 * standing - 1,
        charts.outlook[table, rounds.stage, rounds.face, rounds.quantity],
        short[:, None] <= np.arange(3),
        np.column_stack(
            [
                2 * raises[..., 0].max(1) - 1,
                hand[:, 0] / 2,
                held.max(1) / 3,
                held.min(1) > dice[:, 0],
            ]
        ),
    ]
    return np.concatenate(features, -1, dtype=np.float32)
