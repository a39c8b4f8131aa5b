"""The games on offer, as someone who is choosing one is shown them: a few, and then the rest."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from games.models import Ruleset

SHOWN_FIRST = 4


class Shortlist(NamedTuple):
    first: list[Ruleset]
    rest: list[Ruleset]


def shortlist(offered: Iterable[Ruleset], wanted: Collection[str] = ()) -> Shortlist:
    """Those whose slugs are `wanted` join the first few, and so does a lone one left over."""
    games = list(offered)
    rest = [one for one in games[SHOWN_FIRST:] if one.slug not in wanted]
    if len(rest) == 1:
        return Shortlist(games, [])
    folded = {one.slug for one in rest}
    return Shortlist([one for one in games if one.slug not in folded], rest)
