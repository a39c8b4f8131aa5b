"""What the coach says once the cups are up."""

from games.bots.position import Position
from games.engine import Bid, Raise, Rules, View
from games.engine.views import RevealView
from games.engine.words import some_dice
from games.review.decisions import EVENS
from games.review.options import weigh
from games.review.sentences import percent, there_were


def debrief(view: View, reveal: RevealView, seat: int) -> tuple[str, str]:
    """What happened, and what there is to learn from it."""
    position = _as_it_was(view, reveal, seat)
    bid = position.bids[-1].bid
    caller = "you were" if reveal["caller"] == seat else f"{_caller(view, reveal)} was"
    happened = (
        f"The bid was {bid}. {there_were(reveal['count'])}, "
        f"so {caller} {'right' if reveal['right'] else 'wrong'} to call."
    )
    lesson = f"{_cost(position.rules, reveal['changes'][seat])} {_lesson(position, reveal)}"
    return happened, lesson.strip()


def _caller(view: View, reveal: RevealView) -> str:
    return view["seats"][reveal["caller"]]["name"]


def _as_it_was(view: View, reveal: RevealView, seat: int) -> Position:
    rules = Rules.from_dict(view["rules"])
    return Position(
        rules,
        dice=tuple(map(len, reveal["hands"])),
        seat=seat,
        hand=tuple(sorted(reveal["hands"][seat])),
        bids=tuple(Raise(b["seat"], Bid(b["quantity"], b["face"])) for b in reveal["bids"]),
        palifico=rules.palifico and not reveal["wild"],
    )


def _cost(rules: Rules, change: int) -> str:
    if change > 0:
        return "You win a die back."
    if rules.shedding:
        return "You shed a die, which is good." if change else "You shed nothing this time."
    return f"You lose {some_dice(-change)}." if change else "It costs you nothing."


def _lesson(position: Position, reveal: RevealView) -> str:
    last = position.bids[-1]
    if position.seat == reveal["caller"]:
        move, chance, won = "call", weigh(position, reveal["call"]).chance, reveal["right"]
    elif position.seat == last.seat and reveal["call"] == "liar":
        move, chance, won = "bid", weigh(position, last.bid).chance, not reveal["right"]
    else:
        return ""
    if chance >= EVENS:
        moral = "and it did" if won else "so it was sound, though it lost"
    else:
        moral = "so you were lucky" if won else "so it was a risk"
    return f"By your dice, your {move} would win {percent(chance)} of the time, {moral}."
