"""Regions are a page's parts that can change: top-level elements, which htmx swaps by id."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from django.template import Context, Engine
from django.utils.safestring import SafeString

INDENTATION = re.compile(r"\n\s*")


@dataclass(frozen=True, slots=True)
class Region:
    """A template partial, and only the plain values that it shows.

    Rendering is most of what a move costs, so a region is compared by its values, and is rendered
    only if they have changed. A socket keeps just a hash of its `repr`, so each value's `repr` must
    show all of that value.
    """

    template: str
    context: Mapping[str, object] = field(default_factory=dict)

    def __str__(self) -> SafeString:
        """Its HTML in the active language. Scripts read its numbers, so they are not localised."""
        template = Engine.get_default().get_template(self.template)
        html = template.render(Context(dict(self.context), use_l10n=False))
        return SafeString(INDENTATION.sub(" ", html.strip()))
