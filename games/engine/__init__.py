"""The rules of Liar's Dice: immutable values and pure functions, on the standard library alone."""

from games.engine.bids import Bid
from games.engine.entries import (
    Call,
    Entry,
    Leave,
    Move,
    MoveDict,
    Raise,
    Roll,
    Time,
    entry_as_dict,
    read_entry,
    read_move,
)
from games.engine.errors import IllegalMove, InvalidRules, MalformedEntry
from games.engine.play import apply, default_move
from games.engine.presets import PRESETS
from games.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from games.engine.state import State, new_game
from games.engine.table import Controller, Table
from games.engine.views import View, view

__all__ = [
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "PRESETS",
    "Bid",
    "Call",
    "Controller",
    "Entry",
    "IllegalMove",
    "InvalidRules",
    "Leave",
    "MalformedEntry",
    "Move",
    "MoveDict",
    "Raise",
    "Roll",
    "Rules",
    "State",
    "Table",
    "Time",
    "View",
    "apply",
    "default_move",
    "entry_as_dict",
    "new_game",
    "read_entry",
    "read_move",
    "view",
]
