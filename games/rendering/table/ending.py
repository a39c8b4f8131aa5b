"""A game that is over: who won, the podium or the bill, and where to look back on it."""

from typing import NamedTuple

from games.engine import View
from games.engine.readings import buyers, rules_of
from games.rendering.narrator.results import Result
from games.rendering.regions import Region

ENDING = "table/regions/ending.html"
STEPS = 3


class Standing(NamedTuple):
    place: int
    name: str
    portrait: str
    left: bool
    rating_change: int | None
    marks: int
    buys: bool
    dice: int  # Those that they were placed by, if time ended the game.


def ending_regions(view: View) -> dict[str, Region]:
    """Those that are the same for everyone."""
    result = Region(f"{ENDING}#result", {"id": "table_result", "result": Result.of(view)})
    finished = view["status"] == "finished"
    about = {"game": view["id"], "finished": finished, "aloud": rules_of(view).aloud}
    links = Region(f"{ENDING}#links", about)
    if not finished:
        return {"table_result": result, "table_links": links}
    return {
        "table_result": result,
        "table_links": links,
        "table_standings": _standings(view),
        "table_honours": Region(f"{ENDING}#honours", {"game": view["id"]}),
    }


def own_result(view: View, seat: int) -> Region | None:
    if view["status"] != "finished":
        return None
    name, place = view["seats"][seat]["name"], view["seats"][seat]["place"]
    already_told = seat in buyers(view) or (place == 1 and view["liar"] is None)
    context = {
        "id": "table_own_result",
        "result": Result.of(view)._replace(you=name),
        "place": None if already_told else place,
    }
    return Region(f"{ENDING}#result", context)


def _standings(view: View) -> Region:
    buying = buyers(view)
    standings = [
        Standing(
            seat["place"] or 0,
            seat["name"],
            seat["portrait"],
            seat["left"],
            seat["rating_change"],
            seat.get("marks", 0),
            number in buying,
            seat["dice"] if view.get("ended_on_time") else 0,
        )
        for number, seat in enumerate(view["seats"])
    ]
    standings.sort(key=lambda standing: standing.place)
    paying = [standing for standing in standings if standing.buys]
    others = [standing for standing in standings if not standing.buys]
    drinks = sum(not standing.left for standing in others)
    # Someone who is left alone wins a game for marks, whatever the marks say.
    if rules_of(view).for_marks and (paying or drinks > 1):
        return Region(f"{ENDING}#score", {"players": standings, "buyers": paying})
    if paying:
        return Region(f"{ENDING}#bill", {"liar": paying[0], "others": others, "drinks": drinks})
    return _podium(standings)


def _podium(standings: list[Standing]) -> Region:
    """Those who share a place stand on it together, or not at all."""
    below = standings[STEPS].place if len(standings) > STEPS else None
    top = [standing for standing in standings[:STEPS] if standing.place != below]
    return Region(f"{ENDING}#podium", {"top": top, "rest": standings[len(top) :]})
