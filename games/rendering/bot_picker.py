"""The bots that templates/parts/bot_picker.html offers."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots import LEVELS
from games.selectors.names import bot_name


class OfferedBot(NamedTuple):
    """Its words are English. The template translates them."""

    level: str
    name: str
    blurb: str
    seated: int  # How many of this level are at the table already.


def offered_bots(seated: Sequence[str] = ()) -> list[OfferedBot]:
    """Weakest first. `seated` has the level of each bot at the table."""
    return [
        OfferedBot(level, bot_name(level), about.blurb, seated.count(level))
        for level, about in LEVELS.items()
    ]
