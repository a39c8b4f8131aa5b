from collections.abc import Container
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join

from games.selectors.rooms import Room

TAUNTS = ("Trust me.", "I don’t believe you.", "Bold!", "Arr!", "Well played.", "Your round!")


def chat_html(room: Room, user_id: int | None, blocked: Container[int], after: int | None) -> str:
    """The whole list, or the lines that follow the one numbered `after`, to be appended to it."""
    names = {member.user_id: member.name for member in room.members}
    lines = [
        _line_html(
            room.code,
            line.pk,
            names.get(line.speaker.pk, line.speaker.name),
            line.text,
            guest=line.guest,
            own=line.speaker.pk == user_id,
            reportable=user_id not in (None, line.speaker.pk),
        )
        for line in room.chat
        if line.pk > (after or 0) and line.speaker.pk not in blocked
    ]
    if after is not None and not lines:
        return ""
    return format_html(
        '<ol id="chat_lines" hx-swap-oob="{}">{}</ol>',
        "true" if after is None else "beforeend",
        format_html_join("", "{}", zip(lines)),
    )


@lru_cache(maxsize=4096)
def _line_html(code: str, number: int, name: str, text: str, **flags: bool) -> str:
    line = {"code": code, "number": number, "name": name, "text": text, **flags}
    return render_to_string("lobbies/regions/chat_line.html", line)
