"""A game at one moment, hidden dice included. Players get a view, never this."""

from dataclasses import dataclass

from games.engine.bids import Bid, ladder, raises
from games.engine.entries import CallKind, Hand, Raise
from games.engine.errors import InvalidRules
from games.engine.reasons import Reason
from games.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules

MAX_REGAINS = 5
MAX_BIDS_ALOUD = 2  # The last of a round, and an earlier one on ones.

NO_EXACT_CALLS = Reason("These rules have no spot-on call.")
NOT_IN_PALIFICO = Reason("There is no spot-on call in a palifico round.")
NOT_WITH_TWO_PLAYERS = Reason("There is no spot-on call with only two players left.")
NO_MORE_REGAINS = Reason("A player may be right with spot on only five times in a game.")


@dataclass(frozen=True, slots=True)
class Reveal:
    """A round that a call has settled."""

    round: int
    hands: tuple[Hand, ...]
    bids: tuple[Raise, ...]
    call: CallKind
    caller: int
    count: int
    wild: bool
    palifico: bool
    changes: tuple[int, ...]  # Dice gained or lost, by seat.

    @property
    def caller_was_right(self) -> bool:
        return call_is_right(self.call, self.bids[-1].bid, self.count)


def call_is_right(kind: CallKind, bid: Bid, count: int) -> bool:
    return count == bid.quantity if kind == "exact" else count < bid.quantity


@dataclass(frozen=True, slots=True)
class State:
    rules: Rules
    dice: tuple[int, ...]
    places: tuple[int | None, ...]
    turn: int | None = 0  # The seat to move or, between rounds, to open. None once it is over.
    round: int = 0  # How many rolls there have been, void ones included.
    hands: tuple[Hand, ...] = ()  # Empty between rounds.
    bids: tuple[Raise, ...] = ()
    palifico: bool = False  # Of this round or, between rounds, of the next.
    had_palifico: tuple[int, ...] = ()
    regains: tuple[int, ...] = ()  # The seat of each right spot-on call under `regain_one`.
    left: tuple[int, ...] = ()
    reveal: Reveal | None = None

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def seats_in(self) -> list[int]:
        return [seat for seat, dice in enumerate(self.dice) if dice]

    @property
    def standing(self) -> Bid | None:
        return self.bids[-1].bid if self.bids else None

    @property
    def ceiling(self) -> int:
        """The highest quantity that can be true, and so the highest that may be bid."""
        return sum(self.dice) + (len(self.seats_in) if self.rules.stair else 0)

    @property
    def liar(self) -> int | None:
        """Who buys the round: the one left holding dice after a shedding game's last call."""
        if not (self.over and self.rules.shedding and self.reveal):
            return None
        (last,) = self.seats_in
        holding = zip(self.reveal.hands, self.reveal.changes, strict=True)
        ended_by_call = sum(len(hand) + change > 0 for hand, change in holding) == 1
        return last if ended_by_call else None

    def may_move(self, seat: int | None) -> bool:
        """Aloud, the players keep track of whose turn it is, and `turn` stays with the opener."""
        return seat in self.seats_in if self.rules.aloud else seat == self.turn

    def legal_bids(self, seat: int | None) -> tuple[Bid, ...]:
        """Lowest first."""
        if not self.hands or not self.may_move(seat):
            return ()
        if self.rules.aloud:
            return ladder(self.rules, self.ceiling) if len(self.bids) < MAX_BIDS_ALOUD else ()
        return raises(self.rules, self.ceiling, self.standing, palifico=self.palifico)

    def legal_calls(self, seat: int | None) -> tuple[CallKind, ...]:
        if not self.bids or not self.may_move(seat) or seat == self.bids[-1].seat:
            return ()
        return ("liar",) if self.why_no_exact_call(seat) else ("liar", "exact")

    def why_no_exact_call(self, seat: int | None) -> Reason | None:
        if self.rules.exact_call == "off":
            return NO_EXACT_CALLS
        if self.palifico:
            return NOT_IN_PALIFICO
        if self.rules.exact_call == "regain_one":
            if len(self.seats_in) == MIN_PLAYERS:
                return NOT_WITH_TWO_PLAYERS
            if self.regains.count(seat) >= MAX_REGAINS:
                return NO_MORE_REGAINS
        return None


def new_game(rules: Rules, players: int) -> State:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise InvalidRules({"players": f"A game needs two to eight players, not {players}."})
    return State(rules, dice=(rules.dice,) * players, places=(None,) * players)


def clockwise(dice: tuple[int, ...], start: int) -> list[int]:
    """The seats that have dice, going round the table from `start`."""
    seats = ((start + step) % len(dice) for step in range(len(dice)))
    return [seat for seat in seats if dice[seat]]
