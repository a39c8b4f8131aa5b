from collections.abc import Iterable, Mapping
from typing import Any

from django import template

from games.models import Ruleset
from games.rendering.picker import shortlist

register = template.Library()
register.simple_tag(shortlist)


@register.inclusion_tag("picker/picker.html")
def game_picker(
    offered: Iterable[Ruleset], chosen: str, usual: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """Radio buttons named `ruleset`. `usual` has each one's `data-usual`, by slug."""
    first, rest = (
        [(one, (usual or {}).get(one.slug)) for one in part]
        for part in shortlist(offered, [chosen])
    )
    return {"first": first, "rest": rest, "chosen": chosen}
