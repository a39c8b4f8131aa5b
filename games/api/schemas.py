"""The JSON that the API takes and gives. Keys may be added, but never renamed or removed."""

from datetime import datetime
from typing import Annotated, Any, Literal

from ninja import Field, Schema
from pydantic import PlainSerializer, StrictBool, StrictInt

from games.bots import LEVELS
from games.engine import MAX_PLAYERS, MIN_PLAYERS, Rules
from games.engine.clocks import LIVE, SLOW
from games.engine.entries import CallKind, Mover
from games.engine.table import Phase
from games.engine.views import Status

Size = Annotated[StrictInt, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
TurnSeconds = Annotated[
    StrictInt,
    Field(
        ge=LIVE.shortest,
        le=SLOW.longest,
        description=f"Up to {LIVE.longest} for a live game, and from {SLOW.shortest} if slow.",
    ),
]
Slug = Annotated[str, Field(examples=["pirate"])]
# Older clients refuse a setting that they do not know, so `as_dict` leaves out unused new ones.
WrittenRules = Annotated[Rules, PlainSerializer(lambda rules: rules.as_dict())]


class Ruleset(Schema):
    slug: str
    name: str
    description: str
    rules: WrittenRules
    shake: bool = Field(description="The opener must send a `roll` to begin each round.")
    rated: bool


class Rulesets(Schema):
    items: list[Ruleset]


class NewLobby(Schema):
    ruleset: Slug
    size: Size
    turn_seconds: TurnSeconds | None = None
    private: StrictBool = False
    rules: dict[str, Any] | None = Field(
        None, description="House rules over the ruleset's.", examples=[{"dice": 3}]
    )


class NewBot(Schema):
    level: str = Field(description=f"Weakest first: {', '.join(LEVELS)}.", examples=["bosun"])


class Lobby(Schema):
    code: str
    ruleset: str
    size: int
    members: list[str] = Field(description="Names, in starting order. Empty once it has closed.")
    game: str | None = Field(description="Its latest game, even if that has ended.")
    host: str | None = Field(description="Null once it has closed, and on one phone.")
    private: bool
    turn_seconds: int = Field(description="0 where there is no clock: on one phone, or aloud.")
    rules: WrittenRules


class Lobbies(Schema):
    items: list[Lobby]


class NewTicket(Schema):
    ruleset: Slug
    size: Size | None = None


class Ticket(Schema):
    waiting: bool
    game: str | None = Field(description="The game that this ticket was matched to.")


class Move(Schema):
    type: Literal["bid", "liar", "exact", "roll", "leave"]
    quantity: StrictInt | None = Field(None, description="Of a bid.")
    face: StrictInt | None = Field(None, description="Of a bid.")


class NewMove(Move):
    version: StrictInt | None = Field(None, description="The one you saw. `leave` needs none.")
    seat: StrictInt | None = Field(None, description="If given, it must be your own.")


class LastMove(Move):
    seat: int
    by: Mover


class Bid(Schema):
    seat: int
    quantity: int
    face: int


class Seat(Schema):
    name: str
    portrait: str = Field(
        description="Who is drawn for this seat. No two in a game are alike.", examples=["parrot"]
    )
    bot: bool
    guest: bool
    program: bool = Field(description="Plays through this API.")
    stand_in: bool = Field(description="A bot is playing for this person.")
    late: bool = Field(description="Has timed out, or lost their connection.")
    ready: bool = Field(description="Has seen the reveal or, aloud on one phone, their dice.")
    dice: int
    place: int | None
    left: bool = Field(description="Resigned or forfeited.")
    rating_change: int | None
    marks: int | None = Field(None, description="Only under `loser_takes_mark`.")


class You(Schema):
    seat: int
    hand: list[int] = Field(description="Empty between rounds, and on one phone.")
    moves: list[Move] = Field(
        description="On turn, every legal move but `leave`: bids lowest first."
    )
    interruptions: list[Move] = Field(description="The calls that you may make out of turn.")


class Round(Schema):
    number: int
    palifico: bool
    bids: list[Bid]


class Reveal(Schema):
    round: int
    hands: list[list[int]]
    bids: list[Bid]
    call: CallKind
    caller: int
    count: int
    right: bool = Field(description="Whether the caller was.")
    wild: bool = Field(description="Whether ones were.")
    changes: list[int] = Field(description="Dice gained or lost, by seat.")


class SpokenCall(Schema):
    """A call that was made aloud. Nothing of it is logged until it is confirmed."""

    bid: Bid
    call: CallKind
    caller: int
    ones_bid: bool = Field(description="Earlier in the round, so that they are no longer wild.")
    entered_by: int | None = Field(description="Null on one phone.")
    confirmers: list[int] = Field(description="The seats that may confirm it.")


class View(Schema):
    """All that you may know about a game."""

    id: str
    version: int
    status: Status
    phase: Phase
    turn: int | None
    deadline: datetime | None
    paused: bool
    rated: bool
    seal: str = Field(description="The SHA-256 of the seed that the dice come from.")
    rules: WrittenRules
    seats: list[Seat]
    you: You | None = Field(description="Null for a spectator.")
    round: Round | None
    last_move: LastMove | None
    last_reveal: Reveal | None
    liar: int | None = Field(description="Who buys the round, once a shedding game has ended.")
    spoken_call: SpokenCall | None = Field(None, description="Only while one awaits confirming.")
    time_up: bool | None = Field(None, description="Only during a tournament game's last round.")
    ended_on_time: bool | None = Field(None, description="Only if a tournament's time ended it.")
