"""Tells which lines of a page in the pseudo-language were not translated whole."""

from functools import cache

from games.bots import LEVELS
from games.engine import PRESETS
from games.selectors.history import Result
from tests.harness.pseudo_language import (
    is_english,
    is_glued,
)

# What people write is in Cyrillic here, so that it is not taken for English.
HOST, PLAYER, GUEST, GONE, WRITTEN = "Анна", "Яков", "Мария", "Фёдор", "Привет"
# Some refusals list the values that a link or a program may send.
KEYWORDS = {*LEVELS, *PRESETS, *Result.values, "own", "testserver"}


@cache
def is_fault(line):
    return is_english(line, KEYWORDS) or is_glued(line)


def faults(lines):
    return sorted(filter(is_fault, set(lines)))
