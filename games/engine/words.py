"""Numbers and lists as a player would say them."""

import json
from collections.abc import Sequence

NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen", "twenty"),
)


def number(n: int) -> str:
    return NUMBERS[n] if 0 <= n < len(NUMBERS) else str(n)


def of_face(quantity: int, face: int) -> str:
    """As in "one 5" and "three 5s"."""
    return f"{number(quantity)} {face}{'' if quantity == 1 else 's'}"


def some_dice(n: int) -> str:
    """As in "a die" and "two dice"."""
    return "a die" if n == 1 else f"{number(n)} dice"


def either(items: Sequence[str]) -> str:
    return _listed(items, "or")


def together(items: Sequence[str]) -> str:
    return _listed(items, "and")


def quoted(value: object) -> str:
    """Someone's input, short enough and plain enough to repeat in an error."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, default=str, ensure_ascii=False)
    if not text.isprintable():
        text = json.dumps(value, default=str)
    return text if len(text) <= 40 else f"{text[:39]}…"


def _listed(items: Sequence[str], conjunction: str) -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if items[1:] else "".join(items)
