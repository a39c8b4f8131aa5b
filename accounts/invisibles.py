"""Characters that draw nothing. Some scripts spell with a few, and pasted text brings others."""

import re
import unicodedata

# Unicode counts these as letters or marks, and the other unseen characters as formatting.
BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# These choose the shape of the letter before: the joiners of Persian and the Indic scripts, and
# the variants of Mongolian letters and Chinese characters.
SHAPERS = re.compile("[\u200c\u200d\u180b-\u180f\ufe00-\ufe0d\U000e0100-\U000e01ef]")
# These set the direction of all that follows, so one left open would turn the page's words round.
EMBEDDINGS = re.compile("[\u202a-\u202d\u2066-\u2069]")


def visible(text: str) -> str:
    return text if text.isascii() else "".join(filter(_is_seen, text))


def without_embeddings(text: str) -> str:
    return EMBEDDINGS.sub("", text)


def without_strays(name: str) -> str:
    """Keeps one shaper after a letter of a script that has no capitals, and nothing else unseen."""
    kept, may_shape = [], False
    for char in name:
        if _is_seen(char):
            kept.append(char)
            if (kind := unicodedata.category(char))[0] != "M":  # An accent goes with its letter.
                may_shape = kind == "Lo"
        elif may_shape and SHAPERS.match(char) and _is_seen(kept[-1]):
            kept.append(char)
    return "".join(kept)


def _is_seen(char: str) -> bool:
    return unicodedata.category(char) != "Cf" and not BLANKS.match(char)
