"""Points and standings, as pure functions. Players are known by their ids."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

# Points are counted in parts, so that equal scores are equal. Any share of up to seven opponents,
# halves included, is a whole number of them.
POINT = 840


class Outcome(NamedTuple):
    """How one table's game ended."""

    places: Mapping[int, int]  # By player.
    final: bool = False


class Standing(NamedTuple):
    player: int
    place: int  # Those whom nothing tells apart share one.
    points: int
    opponents: float  # For each game, the mean of its other players' points, added up.


def points_for(place: int, places: Collection[int]) -> int:
    """The share of the table's other players who were placed behind. A tie counts half."""
    behind = sum(other > place for other in places)
    level = sum(other == place for other in places) - 1
    return POINT * (2 * behind + level) // (2 * (len(places) - 1))


def worth(place: int, places: Collection[int]) -> float:
    """As `points_for`, in the whole points that people read."""
    return points_for(place, places) / POINT


def going_on(places: Mapping[int, int], points: Mapping[int, int], rng: random.Random) -> list[int]:
    """A knockout table's better half. Earlier `points` settle a tie at the cut, or else a lot.

    Someone who is not in `points` has left the tournament, and is passed over.
    """
    drawn = [player for player in rng.sample(sorted(places), len(places)) if player in points]
    drawn.sort(key=lambda player: (places[player], -points[player]))
    return drawn[: (len(places) + 1) // 2]


def standings(
    players: Sequence[int],
    outcomes: Collection[Outcome],
    byes: Collection[int],
    reached: Mapping[int, int] | None = None,
) -> list[Standing]:
    """The best first. In a knockout, how far each has `reached` comes before their points.

    A final puts its players on top, in its own order. It does not reorder anyone else.
    """
    earlier = [outcome for outcome in outcomes if not outcome.final]
    final = {p: place for one in outcomes if one.final for p, place in one.places.items()}
    points = _points(earlier, byes)
    opponents = _opponents(earlier, points)
    with_final = _points(outcomes, byes)

    def rank(player: int) -> tuple[int, ...]:
        at_final = (0, final[player]) if player in final else (1, -(reached or {}).get(player, 0))
        return (*at_final, -points[player], -opponents[player])

    places: dict[tuple[int, ...], int] = {}
    return [
        Standing(p, places.setdefault(rank(p), n), with_final[p], opponents[p] / POINT)
        for n, p in enumerate(sorted(players, key=rank), start=1)
    ]


def winners(ranked: Sequence[Standing]) -> list[int]:
    """If several are ranked and all share first place, it is a draw and nobody has won."""
    first = [standing.player for standing in ranked if standing.place == 1]
    return [] if len(first) == len(ranked) > 1 else first


def _points(outcomes: Iterable[Outcome], byes: Iterable[int]) -> Counter[int]:
    points: Counter[int] = Counter()
    for player in byes:
        points[player] += POINT
    for outcome in outcomes:
        for player, place in outcome.places.items():
            points[player] += points_for(place, outcome.places.values())
    return points


def _opponents(outcomes: Iterable[Outcome], points: Mapping[int, int]) -> Counter[int]:
    """Means, so that a larger table is no advantage. They are counted in parts of a part."""
    parts: Counter[int] = Counter()
    for outcome in outcomes:
        at_table = sum(points[player] for player in outcome.places)
        for player in outcome.places:
            parts[player] += (at_table - points[player]) * POINT // (len(outcome.places) - 1)
    return parts
