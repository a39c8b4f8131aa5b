"""Small templates, each rendered once for any one set of values."""

import re
from collections.abc import Hashable
from functools import cache, lru_cache
from html import escape

from django.template import Context, Engine
from django.utils.html import format_html
from django.utils.safestring import SafeString

BETWEEN_TAGS = re.compile(r"(?<=>)\n\s*(?=<)")
LINE_BREAK = re.compile(r"\n\s*")
NAME = SafeString("<name>")  # Escaping leaves no "<" in anything that people wrote.


def fragment(template: str, /, name: str = "", **props: Hashable) -> SafeString:
    """templates/table/regions/TEMPLATE.html, less its line breaks and indentation.

    A player's `name` goes in afterwards, so that all tables share one rendering.
    """
    if not name:
        return _render(template, **props)
    return SafeString(_render(template, name=NAME, **props).replace(NAME, escape(name)))


@cache
def blank(region: str, tag: str = "div") -> SafeString:
    """A region with nothing to show keeps its place on the page."""
    return format_html('<{0} id="{1}" hidden></{0}>', tag, region)


# Room for what all tables share, and for the last reveal of each of a thousand.
@lru_cache(maxsize=5_000)
def _render(template: str, /, **props: Hashable) -> SafeString:
    source = Engine.get_default().get_template(f"table/regions/{template}.html")
    html = source.render(Context(props, use_l10n=False))
    return SafeString(LINE_BREAK.sub(" ", BETWEEN_TAGS.sub("", html.strip())))
