"""How a round ends: what a call or a departure costs, who is out, and who opens next."""

from dataclasses import replace

from games.engine.counting import count_hand, ones_are_wild
from games.engine.entries import Call
from games.engine.state import Reveal, State, call_is_right, clockwise

PALIFICO_PLAYERS = 3


def settle_call(state: State, call: Call) -> State:
    rules, bid = state.rules, state.bids[-1].bid
    wild = ones_are_wild(rules, (made.bid.face for made in state.bids), palifico=state.palifico)
    count = sum(count_hand(rules, hand, bid.face, wild=wild) for hand in state.hands)
    dice = dice_after(state, call, count)
    reveal = Reveal(
        round=state.round,
        hands=state.hands,
        bids=state.bids,
        call=call.kind,
        caller=call.seat,
        count=count,
        wild=wild,
        palifico=state.palifico,
        changes=tuple(after - before for after, before in zip(dice, state.dice, strict=True)),
    )
    order = clockwise(dice, _opener(state, reveal))
    if rules.for_marks:
        return _take_mark(replace(state, reveal=reveal), reveal.loser, opener=order[0])
    palifico_seats = _falling_to_one_die(state, dice, order)
    regained = call.kind == "exact" and rules.exact_call == "regain_one" and reveal.caller_was_right
    return replace(
        _end_round(state, dice, opener=(palifico_seats or order)[0], out_is_good=rules.shedding),
        reveal=reveal,
        palifico=bool(palifico_seats),
        had_palifico=(*state.had_palifico, *palifico_seats),
        regains=(*state.regains, call.seat) if regained else state.regains,
    )


def settle_leaving(state: State, seat: int) -> State:
    assert state.turn is not None
    dice = tuple(0 if other == seat else held for other, held in enumerate(state.dice))
    opened = state.bids[0].seat if state.bids and not state.rules.aloud else state.turn
    opener = clockwise(dice, opened)[0]
    return replace(
        _end_round(state, dice, opener=opener, out_is_good=False),
        palifico=False,
        left=(*state.left, seat),
    )


def settle_time(state: State) -> State:
    if state.rules.for_marks:
        handicaps = state.marks
    else:
        handicaps = tuple(dice if state.rules.shedding else -dice for dice in state.dice)
    return replace(_place_the_rest(state, handicaps), ended_on_time=True)


def dice_after(state: State, call: Call, count: int) -> tuple[int, ...]:
    """Everyone's dice if `call` is made on the standing bid and the true count is `count`."""
    rules, bidder, bid = state.rules, state.bids[-1].seat, state.bids[-1].bid
    right = call_is_right(call.kind, bid, count)
    loser = bidder if right else call.seat
    if rules.for_marks:
        return state.dice

    def all_but(spared: int) -> dict[int, int]:
        return {seat: -1 for seat in state.seats_in if seat != spared}

    if call.kind == "exact" and right:
        changes = {call.seat: +1} if rules.exact_call == "regain_one" else all_but(call.seat)
    elif call.kind == "exact" or rules.penalty == "loser_loses_one":
        changes = {loser: -1}
    elif rules.shedding:
        changes = all_but(loser)
    elif count == bid.quantity:
        changes = all_but(bidder)
    else:
        changes = {loser: -abs(count - bid.quantity)}
    return tuple(
        max(0, min(rules.dice, held + changes.get(seat, 0))) for seat, held in enumerate(state.dice)
    )


def _take_mark(state: State, loser: int, *, opener: int) -> State:
    marks = tuple(taken + (seat == loser) for seat, taken in enumerate(state.marks))
    state = replace(state, marks=marks, turn=opener, hands=(), bids=())
    return state if state.rounds_left else _place_the_rest(state, marks)


def _place_the_rest(state: State, handicaps: tuple[int, ...]) -> State:
    """Those still in take the open places, the lowest handicap first. Ties share the better one."""
    places = list(state.places)
    for seat in state.seats_in:
        ahead = sum(handicaps[other] < handicaps[seat] for other in state.seats_in)
        places[seat] = _best_open_place(state) + ahead
    return replace(state, places=tuple(places), turn=None)


def _best_open_place(state: State) -> int:
    shed_out = state.dice.count(0) - len(state.left) if state.rules.shedding else 0
    return 1 + shed_out


def _opener(state: State, reveal: Reveal) -> int:
    if reveal.call == "exact":
        return reveal.caller
    if state.rules.opener == "clockwise":
        return reveal.caller + 1
    caller_opens = reveal.caller_was_right == (state.rules.opener == "winner")
    return reveal.caller if caller_opens else reveal.bids[-1].seat


def _falling_to_one_die(state: State, dice: tuple[int, ...], order: list[int]) -> list[int]:
    if not state.rules.palifico or len(order) < PALIFICO_PLAYERS:
        return []
    return [
        seat
        for seat in order
        if dice[seat] == 1 < state.dice[seat] and seat not in state.had_palifico
    ]


def _end_round(state: State, dice: tuple[int, ...], *, opener: int, out_is_good: bool) -> State:
    staying = [seat for seat in state.seats_in if dice[seat]]
    going = [seat for seat in state.seats_in if not dice[seat]]
    best_free_place = _best_open_place(state)
    over = len(staying) == 1

    places = list(state.places)
    for seat in going:
        places[seat] = best_free_place if out_is_good else best_free_place + len(staying)
    if over:
        places[staying[0]] = best_free_place + len(going) if out_is_good else best_free_place
    return replace(
        state, dice=dice, places=tuple(places), turn=None if over else opener, hands=(), bids=()
    )
