"""Regions are a page's parts that can change: top-level elements, which htmx swaps by id."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from django.template.loader import render_to_string


@dataclass(frozen=True, slots=True)
class Sketch:
    """HTML that can be compared without being rendered. A template prints it as HTML."""

    template: str
    props: tuple[tuple[str, Hashable], ...]

    def __str__(self) -> str:
        return _render(self)


Regions = Mapping[str, str | Sketch]


def sketch(template: str, props: Mapping[str, Hashable]) -> Sketch:
    return Sketch(template, tuple(props.items()))


def changed(before: Regions, after: Regions) -> str:
    """Regions that have not changed are left alone, with their focus and half-made input."""
    return "".join([str(region) for key, region in after.items() if region != before.get(key)])


@lru_cache(maxsize=128)
def _render(region: Sketch) -> str:
    return render_to_string(region.template, dict(region.props))
