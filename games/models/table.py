"""A game and its seats as one immutable value, which actions turn into the next."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from games.engine import Entry, Occasion, Player, State
from games.engine.dice import Shaker, seal
from games.engine.views import LastMove, Mover, Phase
from games.models.game import Due, timestamp
from games.models.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Sitter:
    """Whoever is in a seat."""

    name: str
    user_id: int | None
    guest: bool
    bot: str
    program: bool
    timeouts: int
    away: bool
    deserted: bool
    rating_change: int | None

    @property
    def late(self) -> bool:
        return self.away or self.timeouts > 0


class Logged(NamedTuple):
    entry: Entry
    seat: int | None
    by: Mover | None


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    lobby_id: int | None
    kind: str
    pool: str
    shake: bool
    turn_seconds: int
    sitters: tuple[Sitter, ...]
    state: State
    shaker: Shaker
    phase: Phase
    version: int
    deadline: datetime | None
    due: str
    paused: bool
    skipping: bool
    ready: tuple[int, ...]
    last_move: LastMove | None
    log_length: int
    unsaved: tuple[Logged, ...] = ()

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def turn(self) -> int:
        """The seat to move, or to open the next round."""
        assert self.state.turn is not None
        return self.state.turn

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, s in enumerate(self.sitters) if s.user_id == user_id), None)

    def with_sitter(self, seat: int, **changes: Any) -> "Table":
        sitters = list(self.sitters)
        sitters[seat] = replace(sitters[seat], **changes)
        return replace(self, sitters=tuple(sitters))

    def snapshot(self) -> Snapshot:
        players = [
            Player(
                sitter.name,
                bot=sitter.user_id is None,
                guest=sitter.guest,
                program=sitter.program,
                stand_in=sitter.user_id is not None and bool(sitter.bot),
                late=sitter.late,
                ready=seat in self.ready,
                rating_change=sitter.rating_change,
            )
            for seat, sitter in enumerate(self.sitters)
        ]
        occasion = Occasion(
            players,
            id=self.id,
            version=self.version,
            phase=self.phase,
            # A bot's pause is no clock.
            deadline=timestamp(self.deadline) if self.deadline and self.due != Due.BOT else None,
            paused=self.paused,
            rated=bool(self.pool),
            seal=seal(self.shaker.seed),
            last_move=self.last_move,
        )
        user_ids = tuple(sitter.user_id for sitter in self.sitters)
        return Snapshot(self.lobby_id, user_ids, self.state, occasion)
