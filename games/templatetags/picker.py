from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django import template

from games.engine import MIN_PLAYERS
from games.engine.cautions import cautions_by_setting
from games.engine.reasons import Reason
from games.models import Ruleset
from games.rendering.picker import shortlist

register = template.Library()
register.simple_tag(shortlist)


class Option(NamedTuple):
    ruleset: Ruleset
    usual: str | None
    people: int


@register.inclusion_tag("picker/picker.html")
def game_picker(
    offered: Iterable[Ruleset],
    chosen: str,
    usual: Mapping[str, str] | None = None,
    waiting: Mapping[str, int] | None = None,
    any_game: str = "",
    duel: bool = False,
) -> dict[str, Any]:
    """Radio buttons named `ruleset`. `usual` has each one's `data-usual`, by slug.

    The queue gives how many are `waiting` for each, and the value that stands for `any_game`.
    The games that people are waiting for then come first. Where the table may be a `duel`, the
    chosen game says if it would lack a call.
    """
    usual, waiting = usual or {}, waiting or {}
    first, rest = (
        [Option(one, usual.get(one.slug), waiting.get(one.slug, 0)) for one in part]
        for part in shortlist(offered, [chosen, *waiting])
    )
    return {
        "first": sorted(first, key=lambda option: not option.people),
        "rest": rest,
        "chosen": chosen,
        "any_game": any_game,
        "duel": duel,
        "waiting_for_any": waiting.get(any_game, 0),
    }


@register.filter
def lacks_in_a_duel(ruleset: Ruleset) -> Reason | None:
    found = cautions_by_setting(ruleset.rules, MIN_PLAYERS)
    return found.get("exact_call") or found.get("exact_by")


@register.filter
def waiting_for(waiting: Mapping[str, int], slug: str) -> int:
    return waiting.get(slug, 0)
