"""A game in memory: its state, who moves for each seat, and its clock."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Literal, NamedTuple

from games.engine.aloud import SpokenCall
from games.engine.clocks import SLOW
from games.engine.dice import Shaker
from games.engine.entries import Entry, LastMove, Mover
from games.engine.state import State

Phase = Literal["rolling", "bidding", "reveal", "over"]


class BotName(str):
    """A bot's name, in English. People may be called Cook too, so only its type tells it apart."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Controller:
    """Who moves for one seat: a person, a program or a bot. A person may control several."""

    name: str
    user_id: int | None = None
    bot: str = ""  # A bot's level. With a `user_id`, the bot is standing in for that person.
    guest: bool = False
    program: bool = False  # Plays through the API.
    timeouts: int = 0  # In a row.
    away: bool = False
    deserted: bool = False
    rating_change: int | None = None
    shares_phone: bool = False  # One of the people round the phone of `user_id`.
    portrait: str = ""  # One of the crew, or a robot. No two at a table are alike.

    @property
    def late(self) -> bool:
        return self.away or self.timeouts > 0


class Logged(NamedTuple):
    """An entry for the game's log, and who made it."""

    entry: Entry
    seat: int | None
    by: Mover | None


@dataclass(frozen=True, slots=True)
class Table:
    """Actions turn one into the next, and events carry it. It holds every hidden die.

    A game that is not stored, such as one in the arena, needs only the first two fields.
    """

    state: State
    controllers: tuple[Controller, ...]  # By seat.
    id: str = ""
    version: int = 0
    phase: Phase = "bidding"
    seal: str = ""
    last_move: LastMove | None = field(default=None, hash=False)

    lobby_id: int | None = None
    kind: str = ""
    pool: str = ""  # The rating that the game counts for, if any.
    shake: bool = False

    turn_seconds: int = 0
    deadline: datetime | None = None
    due: str = ""  # What happens at the deadline.
    paused: bool = False
    seconds_left: float | None = None  # On the clock, while it is paused.
    waits_for_host: bool = False  # It is paused, and only the host may resume it.
    skipping: bool = False  # Bots are playing it out at once.
    time_up: bool = False  # The round in play is the last.
    # The seats that have seen enough: of the reveal, or of their dice as one phone goes round.
    ready: tuple[int, ...] = ()
    spoken_call: SpokenCall | None = None

    # Only a table that was read to be changed has these. The seed never leaves the process.
    shaker: Shaker | None = None
    clock_from: datetime | None = None  # No turn's clock runs before this.
    log_length: int = 0
    unsaved: tuple[Logged, ...] = ()

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def turn(self) -> int:
        """The seat to move, or to open the next round."""
        assert self.state.turn is not None
        return self.state.turn

    @property
    def slow(self) -> bool:
        return SLOW.allows(self.turn_seconds)

    @property
    def one_phone(self) -> bool:
        return any(controller.shares_phone for controller in self.controllers)

    @property
    def in_one_room(self) -> bool:
        """Its people can see each other, so they set their own pace."""
        return self.state.rules.aloud or self.one_phone

    @property
    def interrupters(self) -> list[int]:
        """The seats that may call out of turn now."""
        return self.state.interrupters if self.phase == "bidding" and not self.paused else []

    def seats_of(self, user_id: int | None) -> list[int]:
        """The seats that this person controls."""
        return [n for n, who in enumerate(self.controllers) if user_id and who.user_id == user_id]

    def seat_of(self, user_id: int | None) -> int | None:
        """Where this person is playing now: of their seats, the one on turn, or else the first."""
        seats = self.seats_of(user_id)
        return self.state.turn if self.state.turn in seats else next(iter(seats), None)

    def seats_of_people(self) -> list[int]:
        """Those who are playing, or are out and waiting for the result, but have not left."""
        left = self.state.left
        return [n for n, who in enumerate(self.controllers) if who.user_id and n not in left]

    def with_controller(self, seat: int, **changes: Any) -> "Table":
        controllers = list(self.controllers)
        controllers[seat] = replace(controllers[seat], **changes)
        return replace(self, controllers=tuple(controllers))
