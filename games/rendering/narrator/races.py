"""Who was first, for a player whose move arrived just after theirs."""

from django.utils.translation import gettext as _

from games.rendering.narrator.phrases import named


def lost_to(name: str, move_type: str) -> str:
    texts = {
        "bid": _("%(name)s was first, with a new bid, so your move was not made."),
        "liar": _("%(name)s was first, and called liar, so your move was not made."),
        "exact": _("%(name)s was first, and called spot on, so your move was not made."),
        "leave": _("%(name)s left the game first, so your move was not made."),
    }
    return texts[move_type] % {"name": named(name)}
