"""Small templates, each rendered once for any one set of values."""

import re
from collections.abc import Hashable, Mapping
from functools import cache, lru_cache
from html import escape

from django.template import Context, Engine
from django.utils.html import format_html
from django.utils.safestring import SafeString

BETWEEN_TAGS = re.compile(r"(?<=>)\n\s*(?=<)")
LINE_BREAK = re.compile(r"\n\s*")


def fragment(
    template: str, slots: Mapping[str, str | None] | None = None, /, **props: Hashable
) -> SafeString:
    """templates/table/regions/TEMPLATE.html, less its line breaks and indentation.

    What seldom repeats, such as a name or a hand, goes in `slots`. They are filled in afterwards,
    so that all tables share one rendering, and a template can only print one or test for it.
    """
    if not slots:
        return _render(template, (), **props)
    filled = {key: text for key, text in slots.items() if text}
    html: str = _render(template, tuple(filled), **props)
    for key, text in filled.items():
        # Escaping leaves no "<" in anything that people wrote, so it cannot pass for a slot.
        html = html.replace(f"<?{key}>", text if isinstance(text, SafeString) else escape(text))
    return SafeString(html)


@cache
def blank(region: str, tag: str = "div") -> SafeString:
    """A region with nothing to show keeps its place on the page."""
    return format_html('<{0} id="{1}" hidden></{0}>', tag, region)


@lru_cache(maxsize=5_000)
def _render(template: str, slots: tuple[str, ...], /, **props: Hashable) -> SafeString:
    props |= {key: SafeString(f"<?{key}>") for key in slots}
    source = Engine.get_default().get_template(f"table/regions/{template}.html")
    html = source.render(Context(props, use_l10n=False))
    return SafeString(LINE_BREAK.sub(" ", BETWEEN_TAGS.sub("", html.strip())))
