from collections.abc import Container

from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from games.selectors.rooms import Room

# A taunt's button says its words for the player, as if they had typed them.
TAUNTS = (
    _("Trust me."),
    _("I don’t believe you."),
    _("Bold!"),
    # Translators: A pirate's growl.
    _("Arr!"),
    _("Well played."),
    # Translators: It is your turn to buy the drinks.
    _("Your round!"),
)


def chat_html(room: Room, user_id: int | None, blocked: Container[int], after: int | None) -> str:
    """The whole list, or the lines that follow the one numbered `after`, to be appended to it."""
    heard = [line for line in room.chat if line.speaker.pk not in blocked]
    lines = [line for line in heard if line.pk > (after or 0)]
    append = after is not None
    if append and not lines:
        return ""
    context = {"code": room.code, "lines": lines, "user_id": user_id, "append": append}
    return render_to_string("lobbies/regions/chat_lines.html", context)
