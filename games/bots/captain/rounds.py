"""The bidding of many rounds at once, and the moves that the Captain weighs in each."""

from dataclasses import dataclass, replace

import numpy as np

from games.bots.captain.charts import FACES, NO_BID, Array, Charts
from games.engine import MAX_PLAYERS

RUNGS = 4  # Quantities weighed for each face.
LIAR = FACES * RUNGS  # Moves are numbered face by face, and then come the two calls.
EXACT = LIAR + 1
MOVES = EXACT + 1
TELLS = 8  # Features that `_note_tells` keeps for each seat and face.
EACH_FACE = np.arange(FACES)
BY_ROUND = ("table", "turn", "stage", "quantity", "recent", "tells", "claims")


@dataclass(slots=True)
class Rounds:
    """Public knowledge only. The first axis of each array is the round."""

    charts: Charts
    table: Array
    turn: Array
    stage: Array
    quantity: Array  # Of the standing bid; 0 before the opening.
    recent: Array  # The faces of the last three bids, latest first; -1 for none.
    tells: Array  # [seat, face]: what each seat's bids have said of each face.
    claims: Array  # [seat, face]: the quantity that it last bid.
    bids: int = 0

    @classmethod
    def start(cls, charts: Charts, table: Array, opener: Array) -> "Rounds":
        size = len(table)
        tells = np.zeros((size, MAX_PLAYERS, FACES, TELLS), np.float32)
        stage, quantity = np.zeros((2, size), int)
        claims = np.zeros((size, MAX_PLAYERS, FACES), np.int8)
        return cls(charts, table, opener, stage, quantity, np.full((size, 3), -1), tells, claims)

    def only(self, kept: Array) -> "Rounds":
        return replace(self, **{name: getattr(self, name)[kept] for name in BY_ROUND})

    @property
    def face(self) -> Array:
        return np.maximum(self.recent[:, 0], 0)

    def seat(self, places_on: int) -> Array:
        seat: Array = (self.turn + places_on) % self.charts.players[self.table]
        return seat

    def rungs(self) -> Array:
        """[face, rung]: the least raise, then three that skip whatever is too low to matter."""
        lowest = self.charts.lowest[self.table, self.face, self.quantity]
        second = np.maximum(lowest + 1, self.charts.comfortable[self.table, self.stage])
        rungs: Array = second[..., None] + np.arange(-1, RUNGS - 1)
        rungs[..., 0] = lowest
        rungs[rungs > self.charts.ceiling[self.table, None, None]] = NO_BID
        return rungs

    def bid(self, quantity: Array, face: Array) -> None:
        """The seat on turn in every round makes a bid."""
        self._note_tells(quantity, face)
        self.claims[np.arange(len(face)), self.turn, face] = quantity
        self.stage = self.stage | (face == 0)
        self.quantity = quantity
        self.recent = np.column_stack([face, self.recent[:, :2]])
        self.turn = self.seat(1)
        self.bids += 1

    def _note_tells(self, quantity: Array, face: Array) -> None:
        charts, table, each = self.charts, self.table, np.arange(len(self.table))
        chance = charts.outlook[table, self.stage, face, quantity, 0]
        safest = charts.outlook[table, self.stage, self.face, self.quantity, 1]
        jump = quantity - charts.lowest[table, self.face, self.quantity, face]
        switched = face != self.recent[:, 0]
        tells = self.tells[each, self.turn]
        first = ~tells[:, :, 0].any(1)
        tells[:, :, 1] = 0
        tells[each, self.face, 7] = switched & (self.bids > 0)  # They turned away from it.
        before = tells[each, face]
        tells[each, face, :7] = np.column_stack(
            [
                before[:, 0] / 2 + 1,  # They named it, perhaps more than once.
                np.ones(len(each)),  # It was their latest bid.
                np.maximum(before[:, 2], first),
                np.maximum(before[:, 3], switched),
                2 * (1 - chance),
                np.maximum(before[:, 5], 2 * (safest - chance) + np.minimum(jump, 2) / 4),
                charts.dice[table, self.turn] / 4,
            ]
        )
        self.tells[each, self.turn] = tells
