from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join

from games.models.room import Room

TAUNTS = ("Trust me.", "I don’t believe you.", "Bold!", "Arr!", "Well played.", "Your round!")


def chat_html(room: Room, user_id: int | None, blocked: frozenset[int], after: int | None) -> str:
    """The whole list, or the lines that follow the one numbered `after`, to be appended to it."""
    names = {member.user_id: name for name, member in room.members.items()}
    lines = [
        _line_html(
            room.lobby.code,
            line.pk,
            names.get(line.user_id, line.user.name),
            line.text,
            guest=line.user.is_guest,
            own=line.user_id == user_id,
            reportable=user_id not in (None, line.user_id),
        )
        for line in room.chat
        if line.pk > (after or 0) and line.user_id not in blocked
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
