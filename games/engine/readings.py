"""What follows from a view, for those who are given nothing else."""

from functools import lru_cache
from typing import Any

from games.engine.rules import Rules
from games.engine.state import State, clockwise, with_most_marks
from games.engine.views import RevealView, RoundView, View


def rules_of(view: View) -> Rules:
    """The view's own `rules` may leave a default out."""
    return _read_rules(tuple(view["rules"].items()))


@lru_cache(maxsize=256)
def _read_rules(settings: tuple[tuple[str, Any], ...]) -> Rules:
    return Rules.from_dict(dict(settings))


def rounds_left(view: View) -> int | None:
    """None unless the game is for marks. A round that is being bid counts as left."""
    return _public_state(view).rounds_left if rules_of(view).for_marks else None


def buyers(view: View) -> list[int]:
    """The seats that buy the round, once the game has finished."""
    if view["status"] == "finished" and rules_of(view).for_marks:
        seats = enumerate(view["seats"])
        return with_most_marks({n: seat["marks"] for n, seat in seats if not seat["left"]})
    return [] if view["liar"] is None else [view["liar"]]


def loser_of(reveal: RevealView) -> int:
    """Of a liar call."""
    return reveal["bids"][-1]["seat"] if reveal["right"] else reveal["caller"]


def round_of(rules: Rules, reveal: RevealView) -> RoundView:
    """The round that was called. A view's own `round` may already be the next."""
    palifico = rules.palifico and not reveal["wild"]
    return {"number": reveal["round"], "palifico": palifico, "bids": reveal["bids"]}


def allowed_exact_call(rules: Rules, reveal: RevealView) -> bool:
    """Whether anyone could call spot on in the round that was called."""
    dice, palifico = tuple(map(len, reveal["hands"])), round_of(rules, reveal)["palifico"]
    return State(rules, dice, places=(), palifico=palifico).why_no_exact_call(None) is None


def was_out_of_turn(rules: Rules, reveal: RevealView) -> bool:
    held = tuple(map(len, reveal["hands"]))
    return (
        rules.interruptible and reveal["caller"] != clockwise(held, reveal["bids"][-1]["seat"])[1]
    )


def moment_of(view: View) -> str:
    """Names what there is to answer: the round's bids, and any call that is being checked.

    Unlike the version, it outlasts a pause, a new deadline, and people coming and going.
    """
    current, call = view["round"], view.get("spoken_call")
    parts: list[object] = [view["phase"]]
    if current:
        parts += [current["number"], len(current["bids"])]
    if call:
        parts += [*call["bid"].values(), call["call"], call["caller"], call["ones_bid"]]
    return " ".join(map(str, parts))


def allows_exact_call(view: View) -> bool:
    """Whether anyone may call spot on in this round."""
    return _public_state(view).why_no_exact_call(None) is None


def highest_quantity(view: View) -> int:
    return _public_state(view).ceiling


def _public_state(view: View) -> State:
    dice = tuple(seat["dice"] for seat in view["seats"])
    marks = tuple(seat["marks"] for seat in view["seats"] if "marks" in seat)
    palifico = bool(view["round"] and view["round"]["palifico"])
    return State(rules_of(view), dice, places=(), palifico=palifico, marks=marks)
