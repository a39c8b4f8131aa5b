"""The built-in opponents: a player's view in, a move out."""

import os
import random
from collections.abc import Mapping
from importlib import import_module
from types import MappingProxyType, ModuleType
from typing import NamedTuple

from games.bots.sailors import SAILORS, Sailor
from games.engine import MoveDict, View
from games.engine.reasons import gettext_noop as _

__all__ = ["LEVELS", "NOT_ALOUD", "Level", "choose", "interrupt"]

NOT_ALOUD = "A bot cannot hear a bid, so a game aloud has no bots."

# Read when numpy is first imported. The Captain's matrices are small, so more threads would only
# spin, and take cores from the web processes.
for library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(library, "1")


class Level(NamedTuple):
    """Its words are English. Pages pass each through gettext."""

    name: str
    blurb: str


# Weakest first. A blurb gives away no habit.
LEVELS: Mapping[str, Level] = MappingProxyType(
    {
        "deckhand": Level(_("Deckhand"), _("New to the game, and makes a beginner's mistakes.")),
        "cook": Level(_("Cook"), _("Has picked up the game between meals.")),
        "lookout": Level(_("Lookout"), _("Has watched many a game from aloft.")),
        "gunner": Level(_("Gunner"), _("Plays most nights, and has a feel for the odds.")),
        "carpenter": Level(_("Carpenter"), _("An old hand, and craftier than most.")),
        "navigator": Level(_("Navigator"), _("Reckons well, and listens to your bids.")),
        "bosun": Level(_("Bosun"), _("Knows the odds, reads your bids and bluffs.")),
        "captain": Level(_("Captain"), _("Plays by game theory, and is very hard to beat.")),
    }
)


def choose(level: str, view: View, rng: random.Random | None = None) -> MoveDict:
    """One of the view's legal moves. The same view and the same `rng` give the same move."""
    move: MoveDict = _bot(level, view).play(view, rng)
    return move


def interrupt(level: str, view: View, rng: random.Random | None = None) -> MoveDict | None:
    """One of the view's calls out of turn, or None to let the bid pass."""
    call: MoveDict | None = _bot(level, view).interrupt(view, rng)
    return call


def _bot(level: str, view: View) -> Sailor | ModuleType:
    if level not in LEVELS:
        raise ValueError(f"There is no bot {level!r}. The levels are {', '.join(LEVELS)}.")
    if view["rules"].get("aloud"):
        raise ValueError(NOT_ALOUD)
    if level in SAILORS:
        return SAILORS[level]
    # Imported on demand: web processes want the names above without numpy.
    return import_module(f"games.bots.{level}")
