"""Who can enter the arena: a built-in level, the coach, or anyone's `module:function`."""

import os
import random
import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from games.arena.errors import ArenaError
from games.bots import LEVELS, choose, interrupt
from games.engine import View
from games.engine.words import either, quoted
from games.review.coach import advise

COACH = "coach"

Player = Callable[[View, random.Random], object]


class Entrant(NamedTuple):
    name: str
    play: Player
    interrupt: Player | None = None


def find_entrant(name: str) -> Entrant:
    """A second function, to call out of turn, is named too: `module:play+interrupt`.

    It is never looked for, since a module may use any name for something else.
    """
    if (level := name.strip().lower()) in LEVELS:
        return Entrant(name, partial(choose, level), partial(interrupt, level))
    if level == COACH:
        return Entrant(name, _follow_advice, _follow_advice)
    module, _, functions = name.strip().rpartition(":")
    attributes = [attribute.strip() for attribute in functions.split("+")]
    if not (module and all(attributes)) or len(attributes) > 2:
        allowed = either([*LEVELS, COACH, "module:function", "module:function+function"])
        raise ArenaError(f"There is no player {quoted(name)}. Use {allowed}.")
    return Entrant(name, *(_load(module, attribute) for attribute in attributes))


def describe_crash(crash: BaseException) -> str:
    """An exception in someone's player, and where it came from."""
    words = f"{type(crash).__name__}: {crash}".removesuffix(": ")
    last = traceback.extract_tb(crash.__traceback__)[-1]
    ours = last.filename == __file__ or last.filename.startswith("<frozen")
    return words if ours else f"{words} ({last.filename}, line {last.lineno})"


def _follow_advice(view: View, rng: random.Random) -> object:
    advice = advise(view)
    return advice.suggested if advice else None


def _load(module: str, attribute: str) -> Player:
    # An installed command, unlike `python`, does not look in the current directory by itself.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    dotted = os.path.normpath(module).removesuffix(".py").replace(os.sep, ".")
    if dotted.startswith("."):
        raise ArenaError(f"Cannot import {module}: run the arena from the folder that holds it.")
    try:
        imported = import_module(dotted)
    except (Exception, SystemExit) as crash:
        raise ArenaError(f"Cannot import {module}: {describe_crash(crash)}") from crash
    function: Callable[[View], object] | None = getattr(imported, attribute, None)
    if not callable(function):
        raise ArenaError(f"The module {dotted} has no function {quoted(attribute)}.")
    return lambda view, _: function(view)
