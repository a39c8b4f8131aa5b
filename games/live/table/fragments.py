"""Small templates, each rendered once for any one set of values."""

import re
from collections.abc import Hashable
from functools import cache, lru_cache

from django.template import Context, Engine
from django.utils.html import format_html
from django.utils.safestring import SafeString

BETWEEN_TAGS = re.compile(r"(?<=>)\n\s*(?=<)")
LINE_BREAK = re.compile(r"\n\s*")


# A table keeps about twenty fragments in use, and a process may carry a thousand tables.
@lru_cache(maxsize=24_000)
def fragment(template: str, /, **props: Hashable) -> SafeString:
    """templates/table/regions/TEMPLATE.html, less its line breaks and indentation."""
    source = Engine.get_default().get_template(f"table/regions/{template}.html")
    html = source.render(Context(props, use_l10n=False))
    return SafeString(LINE_BREAK.sub(" ", BETWEEN_TAGS.sub("", html.strip())))


@cache
def blank(region: str, tag: str = "div") -> SafeString:
    """A region with nothing to show keeps its place on the page."""
    return format_html('<{0} id="{1}" hidden></{0}>', tag, region)
