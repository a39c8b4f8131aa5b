"""Compares what a tournament's programs were shown with its rows and with what the API now says.

It works out the points for itself, and uses none of the site's scoring or selectors.
"""

import json
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass
from fractions import Fraction
from math import isclose

from tests.faults.contest import Client
from tests.harness.processes import wait_until


@dataclass
class Harm:
    wrong_results: int = 0  # Seats whose stored place is not the one that their player was shown.
    wrong_points: int = 0  # Players whose total is not what their games add up to.
    wrong_seats: int = 0  # Times that a round seated someone twice, or left them out.
    stray_games: int = (
        0  # Those that lack a heat, seats, a table in the API, or players who saw them.
    )
    unfinished: int = 0


def audit_contest(site, witness):
    """For a tournament whose programs had played nowhere else, and which nobody left."""
    reader = Client([site.url], witness.token)
    with closing(reader.connection):
        told = wait_until(lambda: reader.call(f"/tournaments/{witness.code}"), "the standings")
    stored = _rows(site, witness)
    shown = {game: places for own in witness.results.values() for game, places in own.items()}
    byes = [(number, name) for number, name, game, _place in stored["placings"] if not game]
    return Harm(
        wrong_results=_wrong_results(stored, witness),
        wrong_points=_wrong_points(told, shown, byes, witness),
        wrong_seats=_wrong_seats(stored, told, byes, witness),
        stray_games=_stray_games(stored, told, shown),
        unfinished=int((told["status"], told["round"]) != ("finished", witness.rounds)),
    )


def _rows(site, witness):
    rows = site.shell(f"""
        import json
        users = User.objects.filter(username__in={list(witness.results)!r})
        seats = Seat.objects.filter(user__in=users)
        placings = Placing.objects.filter(entrant__user__in=users)
        rows = dict(
            seats=seats.values_list("game__heat__round", "user__username", "game", "place"),
            placings=placings.values_list("round", "entrant__user__username", "heat", "place"),
            heats=Heat.objects.filter(tournament__code={witness.code!r}).values_list("game"),
            lobbies=Member.objects.filter(user__in=users).values_list("lobby__game"),
        )
        print(json.dumps(rows, default=list))
    """)
    return json.loads(rows)


def _wrong_results(stored, witness):
    shown = {
        (name, game, places[name])
        for name, own in witness.results.items()
        for game, places in own.items()
    }
    seats, placings = ({(*row[1:],) for row in stored[t] if row[2]} for t in ("seats", "placings"))
    return len({(name, game) for name, game, _place in (shown ^ seats) | (shown ^ placings)})


def _wrong_points(told, shown, byes, witness):
    points = defaultdict(Fraction, Counter(name for _round, name in byes))
    for places in shown.values():
        for name, own in places.items():
            others = [place for other, place in places.items() if other != name]
            halves = sum(2 * (own < place) + (own == place) for place in others)
            points[name] += Fraction(halves, 2 * len(others))
    totals = {row["name"]: row["points"] for row in told["standings"]}
    names = witness.results
    return sum(not isclose(totals.get(name, -1), points[name], abs_tol=1e-3) for name in names)


def _wrong_seats(stored, told, byes, witness):
    due = {(number + 1, name) for number in range(witness.rounds) for name in witness.results}
    in_rows = Counter([(number, name) for number, name, *_ in stored["seats"]] + byes)
    in_api = Counter([(t["round"], name) for t in told["tables"] for name in t["players"]] + byes)
    wrong = sum(
        not in_rows[key] == in_api[key] == (key in due) for key in {*due, *in_rows, *in_api}
    )
    return wrong + len(byes) - len({number for number, _name in byes})  # A round has one at most.


def _stray_games(stored, told, shown):
    lists = [
        {game for _round, _name, game, _place in stored["seats"]},
        {game for (game,) in stored["heats"]},
        {table["game"] for table in told["tables"]},
        set(shown),
    ]
    lobbies = {game for (game,) in stored["lobbies"]}  # An old one's members may have been let go.
    return len(lobbies.union(*lists) - set.intersection(*lists))
