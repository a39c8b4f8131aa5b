"""The coach's advice, at a table where one person plays against bots."""

from games.engine import View
from games.engine.readings import rules_of
from games.rendering.names import player_name
from games.rendering.narrator import translate
from games.rendering.regions import Region
from games.review.coach import Advice, advise

COACH = "lobbies/regions/coach.html"


def coach_regions(view: View | None) -> dict[str, Region]:
    """By element id. With nothing to say, they are still there, to be filled later."""
    advice = advise(_with_names_translated(view)) if view and _against_bots(view) else None
    context = _in_words(advice) if advice else {}
    line = {"headline": context.get("headline"), "has_more": bool(advice and advice.detail)}
    line["suggested"] = advice.suggested if advice else None
    line["interruptible"] = bool(view and rules_of(view).interruptible)
    return {
        "coach_line": Region(f"{COACH}#line", line),
        "coach_odds": Region(f"{COACH}#odds", context),
        "coach_panel": Region(f"{COACH}#panel", context),
    }


def _against_bots(view: View) -> bool:
    """A friend can join a practice table, and then nobody is coached."""
    people = [n for n, seat in enumerate(view["seats"]) if seat["stand_in"] or not seat["bot"]]
    return view["you"] is not None and people == [view["you"]["seat"]]


def _with_names_translated(view: View) -> View:
    return {
        **view,
        "seats": [{**seat, "name": player_name(seat["name"])} for seat in view["seats"]],
    }


def _in_words(advice: Advice) -> dict[str, object]:
    return {
        "headline": translate(advice.headline),
        "detail": translate(advice.detail) if advice.detail else "",
        "tips": [
            {
                "move": tip.move,
                "suggested": tip.move == advice.suggested,
                "label": translate(tip.label),
                "chance": tip.chance,
                "odds": translate(tip.odds),
                "why": translate(tip.why),
            }
            for tip in advice.tips
        ],
    }
