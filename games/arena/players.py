"""Who can enter the arena: a built-in level, or anyone's `module:function`."""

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
from games.bots import LEVELS, choose
from games.engine import View
from games.engine.words import either, quoted


class Entrant(NamedTuple):
    name: str
    play: Callable[[View, random.Random], object]


def find_entrant(name: str) -> Entrant:
    if (level := name.strip().lower()) in LEVELS:
        return Entrant(name, partial(choose, level))
    module, _, attribute = name.strip().rpartition(":")
    if not (module and attribute):
        allowed = either([*LEVELS, "module:function"])
        raise ArenaError(f"There is no player {quoted(name)}. Use {allowed}.")
    function = _load(module, attribute)
    return Entrant(name, lambda view, _: function(view))


def describe_crash(crash: BaseException) -> str:
    """An exception in someone's player, and where it came from."""
    words = f"{type(crash).__name__}: {crash}".removesuffix(": ")
    last = traceback.extract_tb(crash.__traceback__)[-1]
    ours = last.filename == __file__ or last.filename.startswith("<frozen")
    return words if ours else f"{words} ({last.filename}, line {last.lineno})"


def _load(module: str, attribute: str) -> Callable[[View], object]:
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
    return function
