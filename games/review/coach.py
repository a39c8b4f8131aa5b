"""Advice for a first-timer, from their own view alone."""

from typing import NamedTuple

from games.bots.position import Position
from games.engine import Bid, MoveDict, Rules, View
from games.engine.counting import is_stair
from games.engine.entries import CallKind
from games.engine.words import number, some_dice
from games.review.debrief import debrief
from games.review.options import Option, contenders, held, truth, weigh
from games.review.sentences import choice_name, percent

SAFE_OPENING = 0.7


class Tip(NamedTuple):
    """One choice that is open to the player."""

    move: MoveDict
    label: str  # As in "Bid three 5s".
    chance: float  # That the bid is true, or that the call wins.
    odds: str  # The chance in words, as in "74%".
    why: str


class Advice(NamedTuple):
    headline: str  # Short enough for two lines on a phone. Empty if there is nothing to say.
    detail: str = ""
    tips: tuple[Tip, ...] = ()  # Only on the player's turn, the suggested one first.


def advise(view: View) -> Advice:
    you = view["you"]
    if you is None or view["status"] == "aborted":
        return Advice("")
    if view["phase"] != "bidding":
        if view["last_reveal"] and (view["last_move"] or {"type": ""})["type"] != "leave":
            return Advice(*debrief(view, view["last_reveal"], you["seat"]))
        if view["phase"] == "rolling":
            return Advice("The opener rolls for the whole table.", _aim(view))
        return Advice("")
    if not you["hand"]:
        return Advice("You have no dice left. Watch how the others finish.")
    position = Position.of(view)
    return _your_turn(view, position, you["moves"]) if you["moves"] else _waiting(view, position)


def _your_turn(view: View, position: Position, moves: list[MoveDict]) -> Advice:
    bids = [Bid(move["quantity"], move["face"]) for move in moves if move["type"] == "bid"]
    kinds: tuple[CallKind, ...] = ("liar", "exact")
    options = contenders(position, bids, [kind for kind in kinds if {"type": kind} in moves])
    if not position.bids:
        options[0] = _boldest_safe_opening(position, bids, options[0])
    tips = tuple(_tip(position, option) for option in options)
    best = tips[0]
    if not position.bids:
        headline = f"You open. Try {options[0].choice}: it is true {best.odds} of the time."
        detail = f"A bid is about all the dice on the table, not just yours. {_aim(view)}"
        if any(tip.chance > best.chance for tip in tips):
            detail += " A safer bid would leave the next player an easy raise."
    elif best.move["type"] == "bid":
        headline = f"Raise to {options[0].choice}: it is true {best.odds} of the time."
        detail = f"{_claim(view, position)} Make a higher bid, or say that this one is false."
    else:
        headline = f"{best.label}: by your dice, it wins {best.odds} of the time."
        warning = "But people tend to bid what they hold, which these odds leave out."
        reason = "No bid is higher, so you must call." if not bids else warning * (best.chance < 1)
        detail = f"{_claim(view, position)} {reason}"
    return Advice(headline, f"{detail.strip()} {_counting(position)}".strip(), tips)


def _waiting(view: View, position: Position) -> Advice:
    if not position.bids:
        hidden = some_dice(_hidden(position))
        headline = f"Only you can see your dice. The other cups hide {hidden}."
        return Advice(headline, f"{_aim(view)} {_counting(position)}".strip())
    made = position.bids[-1]
    whose = "Your" if made.seat == position.seat else f"{view['seats'][made.seat]['name']}’s"
    odds = percent(truth(position, made.bid))
    headline = f"{whose} bid of {made.bid} is true {odds} of the time, by your dice."
    return Advice(headline, _needs(position, made.bid))


def _boldest_safe_opening(position: Position, bids: list[Bid], safest: Option) -> Option:
    assert isinstance(safest.choice, Bid)
    same_face = [weigh(position, bid) for bid in bids if bid.face == safest.choice.face]
    return [safest, *(option for option in same_face if option.chance >= SAFE_OPENING)][-1]


def _tip(position: Position, option: Option) -> Tip:
    choice, chance = option
    move: MoveDict
    if isinstance(choice, Bid):
        move = {"type": "bid", "quantity": choice.quantity, "face": choice.face}
        return Tip(move, f"Bid {choice}", chance, percent(chance), _needs(position, choice))
    standing = position.bids[-1].bid
    claim = "are fewer than" if choice == "liar" else "are exactly"
    why = f"You win if there {claim} {standing}. {_needs(position, standing)}"
    return Tip({"type": choice}, f"Call {choice_name(choice)}", chance, percent(chance), why)


def _needs(position: Position, bid: Bid) -> str:
    count = held(position, bid.face)
    wilds = position.wild(bid.face) and bid.face != 1 and 1 in position.hand
    hand = f"You hold {number(count) if count else 'none'}{', counting wild ones' * wilds}"
    if is_stair(position.rules, position.hand):
        hand = f"Your stair counts as {number(count)}"
    if count >= bid.quantity:
        return f"{hand}, so the bid is true whatever the others have."
    hidden = (
        "the hidden die" if _hidden(position) == 1 else f"{number(_hidden(position))} hidden dice"
    )
    return f"{hand}, so the bid needs {number(bid.quantity - count)} from {hidden}."


def _hidden(position: Position) -> int:
    return sum(position.dice[seat] for seat in position.others)


def _claim(view: View, position: Position) -> str:
    made = position.bids[-1]
    return f"{view['seats'][made.seat]['name']} says that the table holds at least {made.bid}."


def _aim(view: View) -> str:
    if Rules.from_dict(view["rules"]).shedding:
        return "The aim is to get rid of your dice: everyone but a round’s loser sheds one."
    return "The aim is to be the last player with dice."


def _counting(position: Position) -> str:
    if position.palifico:
        return "This is a palifico round: ones are not wild, and the face cannot change."
    if position.rules.stair:
        return "Ones are wild, and a hand that runs 1, 2, 3… counts as one more than its dice."
    return "Ones are wild: they count as any face." if position.wild(2) else ""
