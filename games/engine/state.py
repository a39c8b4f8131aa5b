"""A game at one moment, hidden dice included. Players get a view, never this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.engine.bids import Bid, ladder, least_opening, raises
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
NOT_ON_TURN = Reason("Under these rules, the player on turn may not call spot on.")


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

    @property
    def loser(self) -> int:
        """Of a liar call."""
        return self.bids[-1].seat if self.caller_was_right else self.caller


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
    marks: tuple[int, ...] = ()  # By seat. Empty unless the game is for marks.
    ended_on_time: bool = False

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
    def rounds_left(self) -> int:
        """In a game for marks, any that is being played included. Each call gives one mark."""
        return self.rules.rounds - sum(self.marks)

    @property
    def liar(self) -> int | None:
        """The one left holding dice after a shedding game's last call."""
        if not (self.over and self.rules.shedding and self.reveal) or self.ended_on_time:
            return None
        (last,) = self.seats_in
        holding = zip(self.reveal.hands, self.reveal.changes, strict=True)
        ended_by_call = sum(len(hand) + change > 0 for hand, change in holding) == 1
        return last if ended_by_call else None

    @property
    def buyers(self) -> list[int]:
        """Who buys the round: the liar, or whoever stayed to the end and has the most marks."""
        if self.over and self.marks:
            return with_most_marks({seat: self.marks[seat] for seat in self.seats_in})
        return [] if self.liar is None else [self.liar]

    @property
    def interrupters(self) -> list[int]:
        """The seats that may call out of turn now, clockwise from the one on turn."""
        if self.turn is None or not self.rules.interruptible:
            return []
        return [seat for seat in clockwise(self.dice, self.turn)[1:] if self.legal_calls(seat)]

    def is_on_turn(self, seat: int | None) -> bool:
        """Aloud, the players keep track of whose turn it is, and `turn` stays with the opener."""
        return seat in self.seats_in if self.rules.aloud else seat == self.turn

    def may_interrupt_with(self, kind: CallKind) -> bool:
        return (self.rules.liar_by if kind == "liar" else self.rules.exact_by) != "turn"

    def legal_bids(self, seat: int | None) -> tuple[Bid, ...]:
        """Lowest first."""
        if not self.hands or not self.is_on_turn(seat):
            return ()
        if self.rules.aloud:
            return ladder(self.rules, self.ceiling) if len(self.bids) < MAX_BIDS_ALOUD else ()
        least = least_opening(self.rules, self.dice)
        return raises(
            self.rules, self.ceiling, self.standing, palifico=self.palifico, opening=least
        )

    def legal_calls(self, seat: int | None) -> tuple[CallKind, ...]:
        """On turn or out of it."""
        if not self.bids or seat not in self.seats_in or seat == self.bids[-1].seat:
            return ()
        kinds: tuple[CallKind, ...] = (
            ("liar",) if self.why_no_exact_call(seat) else ("liar", "exact")
        )
        return kinds if self.is_on_turn(seat) else tuple(filter(self.may_interrupt_with, kinds))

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
        if self.rules.exact_by == "others" and seat == self.turn and not self.rules.aloud:
            return NOT_ON_TURN
        return None


def new_game(rules: Rules, players: int) -> State:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise InvalidRules({"players": f"A game needs two to eight players, not {players}."})
    marks = (0,) * players if rules.for_marks else ()
    return State(rules, dice=(rules.dice,) * players, places=(None,) * players, marks=marks)


def with_most_marks(marks: Mapping[int, int]) -> list[int]:
    """Of these seats. Nobody has the most if all are level."""
    most = [seat for seat, taken in marks.items() if taken == max(marks.values())]
    return most if len(most) < len(marks) else []


def winners(places: Sequence[int | None]) -> list[int]:
    """The seats in first place. If they all share it, the game is a draw and nobody has won."""
    first = [seat for seat, place in enumerate(places) if place == 1]
    return first if len(first) < len(places) else []


def clockwise(dice: tuple[int, ...], start: int) -> list[int]:
    """The seats that have dice, going round the table from `start`."""
    seats = ((start + step) % len(dice) for step in range(len(dice)))
    return [seat for seat in seats if dice[seat]]
