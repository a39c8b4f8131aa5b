"""Dice and icons for any template: `{% die 5 %}`, `{% dice hand %}`, `{% icon "chat" %}`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine.words import of_face

register = template.Library()

SPOKEN_MARKS = {"match": ", counts", "wild": ", wild", "stair": ", in a stair"}


@register.simple_tag
@lru_cache(maxsize=256)
def die(face: int, mark: str | None = None) -> SafeString:
    """`mark` is why the die counts (match, wild or stair), or miss if it does not."""
    return format_html(
        '<i class="die f{}{}" role="img" aria-label="{}{}"></i>',
        face,
        f" {mark}" if mark else "",
        face,
        SPOKEN_MARKS.get(mark or "", ""),
    )


@register.simple_tag
def dice(hand: Iterable[int], marks: Sequence[str | None] | None = None) -> SafeString:
    """A hand in a row. With the engine's `marks`, the dice that do not count are dimmed."""
    if not marks:
        row = [die(face) for face in hand]
    else:
        row = [die(face, mark or "miss") for face, mark in zip(hand, marks, strict=True)]
    return SafeString(f'<span class="dice">{"".join(row)}</span>')


@register.simple_tag
@lru_cache(maxsize=1024)
def bid(quantity: int, face: int) -> SafeString:
    """Seen as a number and a die, heard as "three 5s"."""
    return format_html(
        '<span class="bid" role="img" aria-label="{}">{}<i class="die f{}"></i></span>',
        of_face(quantity, face),
        quantity,
        face,
    )


@register.simple_tag
@lru_cache(maxsize=256)
def icon(name: str) -> SafeString:
    """A symbol of static/img/icons.svg. It is decoration: the words beside it name the thing."""
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("img/icons.svg"),
        name,
    )
