from django.template.loader import render_to_string

from games.engine import View
from games.review.coach import Advice, advise


def coach_regions(view: View | None) -> dict[str, str]:
    advice = advise(view) if view and _against_bots(view) else Advice("")
    return {
        name: render_to_string(f"lobbies/regions/{name}.html", {"advice": advice})
        for name in ("coach_line", "coach_odds", "coach_panel")
    }


def _against_bots(view: View) -> bool:
    """A friend can join a practice table, and then nobody is coached."""
    people = [n for n, seat in enumerate(view["seats"]) if seat["stand_in"] or not seat["bot"]]
    return view["you"] is not None and people == [view["you"]["seat"]]
