"""Fold text so that what looks the same, or differs only in case, compares as equal."""

import unicodedata
from functools import cache

# Unicode's table is case-sensitive: it pairs I with l, and 0 with O. Folding case adds i and o.
# It lacks the Armenian and Hebrew hyphens.
ASCII_PROTOTYPES = str.maketrans(
    {"i": "l", "1": "l", "0": "o", "m": "rn", "\u058a": "-", "\u05be": "-"}
)


def skeleton(text: str) -> str:
    folded = unicodedata.normalize("NFD", unicodedata.normalize("NFKC", text).casefold())
    if not folded.isascii():
        folded = "".join(map(_prototype_in_either_case, folded))
    # A dot above an i or a j is drawn where the letter's own dot was.
    return folded.translate(ASCII_PROTOTYPES).replace("l\u0307", "l").replace("j\u0307", "j")


def _prototype_in_either_case(char: str) -> str:
    # Capitals come first: Greek nu only resembles v, but its capital is drawn exactly as N.
    capital, small = (_prototypes().get(form, form) for form in (char.upper(), char))
    return (capital if capital.isascii() else small).casefold()


@cache
def _prototypes() -> dict[str, str]:
    """For each confusable character, the one that stands for all that look like it."""
    # The table takes megabytes, and a site whose names are all ASCII never needs it.
    from confusable_homoglyphs.confusables import confusables_data

    prototypes = {}
    for char, glyphs in confusables_data.items():
        # A prototype lists all its look-alikes; each of those lists only the prototype.
        other = glyphs[0]["c"]
        if len(glyphs) == 1 and (len(confusables_data[other]) > 1 or _simpler(other, char)):
            prototypes[_bare(char)] = unicodedata.normalize("NFD", _bare(other))
    return {char: prototype for char, prototype in prototypes.items() if not char.isascii()}


def _simpler(one: str, other: str) -> bool:
    return (-len(_bare(one)), _bare(one)) < (-len(_bare(other)), _bare(other))


def _bare(entry: str) -> str:
    """The table wraps right-to-left characters in direction marks."""
    return entry.strip("\u200e")
