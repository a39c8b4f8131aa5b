"""What people may call themselves, and what they may write to each other."""

import re
import unicodedata
from itertools import groupby

from accounts.lookalikes import skeleton
from accounts.refusals import Refusal

MAX_NAME_LENGTH = 24
MAX_STACKED_MARKS = 4
DELETED_NAME = "Deleted player"
RESERVED_NAMES = ("deckhand", "bosun", "captain", DELETED_NAME)
NAME_PUNCTUATION = "-_.'’@+!&·・"
LOOKALIKE_SCRIPTS = {"LATIN", "CYRILLIC", "GREEK", "ARMENIAN", "CHEROKEE", "COPTIC", "LISU"}

# Unicode counts these as letters or marks, but they draw nothing.
BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# Controls, bidi embeddings, overrides and isolates, and halves of surrogate pairs.
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def display_name(username: str | None, nickname: str) -> str:
    return username or nickname or DELETED_NAME


def name_key(text: str) -> str:
    """Equal for names that differ only in case, spacing or look-alike letters."""
    return "".join(skeleton(CONTROLS.sub("\ufffd", "".join(text.split()))).split())


def clean_name(text: str) -> str:
    """The name as it will be kept and shown."""
    text = text.strip()
    _refuse_controls(text, "A name")
    name = " ".join(unicodedata.normalize("NFKC", text).split())
    if not name:
        raise Refusal("Type a name.")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(f"A name can be {MAX_NAME_LENGTH} characters long; this is {len(name)}.")
    for char in name:
        _check_name_character(char)
    if not any(char.isalnum() for char in name):
        raise Refusal("A name needs a letter or a digit.")
    _refuse_stacked_marks(name, "A name")
    _refuse_reserved(name)
    _refuse_mixed_scripts(name)
    return name


def clean_text(text: str, max_length: int) -> str:
    """One trimmed line of chat, or a note. It may be empty."""
    line = re.sub(r"[\t\n\r\u2028\u2029]+", " ", text.strip())
    if len(line) > max_length:
        raise Refusal(f"Keep it to {max_length} characters; this is {len(line)}.")
    _refuse_controls(line, "Text")
    _refuse_stacked_marks(line, "Text")
    return line


def _refuse_controls(text: str, subject: str) -> None:
    if found := CONTROLS.search(text):
        raise Refusal(f"{subject} can't contain control characters (U+{ord(found[0]):04X}).")


def _check_name_character(char: str) -> None:
    kind = unicodedata.category(char)
    if kind == "Cf" or BLANKS.match(char):
        raise Refusal(f"A name can't contain invisible characters (U+{ord(char):04X}).")
    if kind[0] not in "LMN" and char not in NAME_PUNCTUATION + " ":
        raise Refusal(f"A name can't contain “{char}”. Use letters, digits, spaces and - _ . '")


def _refuse_stacked_marks(text: str, subject: str) -> None:
    """A tower of accents would be drawn over the lines around it."""
    for is_mark, run in groupby(text, lambda char: unicodedata.category(char) in ("Mn", "Me")):
        if is_mark and len(list(run)) > MAX_STACKED_MARKS:
            raise Refusal(f"{subject} can't have over {MAX_STACKED_MARKS} accents on one letter.")


def _refuse_reserved(name: str) -> None:
    keys = {name_key(name), name_key(re.sub(r"^[\W_]+|[\W\d_]+$", "", name))}
    for reserved in RESERVED_NAMES:
        # A second bot is "Bosun 2", and some letters look like digits.
        if any(re.fullmatch(name_key(reserved) + "[l2-9]?", key) for key in keys):
            raise Refusal(f"That looks like “{reserved.capitalize()}”, which is a reserved name.")


def _refuse_mixed_scripts(name: str) -> None:
    """One borrowed letter is the usual disguise, and no table of look-alikes has them all."""
    for word in re.findall(r"[^\W\d_]+", name):
        scripts = {unicodedata.name(char, "").partition(" ")[0] for char in word}
        if len(mixed := sorted(scripts & LOOKALIKE_SCRIPTS)) > 1:
            raise Refusal(f"“{word}” mixes {mixed[0].title()} and {mixed[1].title()} letters.")
