"""Regions are a page's parts that can change: top-level elements, which htmx swaps by id."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from django.template import Context, Engine
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

INDENTATION = re.compile(r"\n\s*")


@dataclass(frozen=True, slots=True)
class Sketch:
    """A region that can be compared without being rendered."""

    template: str
    props: tuple[tuple[str, Hashable], ...]

    def __str__(self) -> str:
        return _render(self)


@dataclass(frozen=True, slots=True)
class Region:
    """A template partial, and only the plain values that it shows.

    Rendering is most of what a move costs, so a region is compared by its values, and is rendered
    only if they have changed.
    """

    template: str
    context: Mapping[str, object] = field(default_factory=dict)

    def __str__(self) -> SafeString:
        """Its HTML in the active language. Scripts read its numbers, so they are not localised."""
        template = Engine.get_default().get_template(self.template)
        html = template.render(Context(dict(self.context), use_l10n=False))
        return SafeString(INDENTATION.sub(" ", html.strip()))


Regions = Mapping[str, str | Sketch | Region]


def sketch(template: str, props: Mapping[str, Hashable]) -> Sketch:
    return Sketch(template, tuple(props.items()))


def changed(before: Regions, after: Regions) -> str:
    """Regions that have not changed are left alone, with their focus and half-made input."""
    suspects = [(before.get(key), new) for key, new in after.items() if new != before.get(key)]
    return "".join([str(new) for old, new in suspects if str(new) != str(old)])


@lru_cache(maxsize=64)
def _render(region: Sketch) -> str:
    return render_to_string(region.template, dict(region.props))
