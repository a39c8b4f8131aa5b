"""Records read one at a time from a file of any size, however it was saved."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

from games.engine.words import quoted

MAX_RECORD_BYTES = 8_000_000
TOO_BIG = "The record is over the limit of 8 MB, which is above any real game."
CHUNK = 1 << 16
LOOKAHEAD = 256  # Enough to see the whole of any pattern below, or of a cut-off JSON token.
WINDOWS = (1 << 12, 1 << 15, 1 << 18, 1 << 21, MAX_RECORD_BYTES + LOOKAHEAD)

# Files joined with `cat` carry byte order marks in the middle; DOS ends a file with Ctrl-Z.
NOT_FILLER = re.compile(r"[^\s,\ufeff\x1a]")
LIST_OF_RECORDS = re.compile(r"\[\s*\{")
DECODER = json.JSONDecoder()


class UnreadableFile(ValueError):
    """A file that is not text, or has nothing in it."""


class Found(NamedTuple):
    """What stood where a record should be: JSON, or the reason why it was not."""

    line: int
    data: Any = None
    fault: str = ""


class Cursor:
    """A place in a stream of text. It holds only what has been looked at and not yet passed."""

    def __init__(self, stream: IO[bytes]) -> None:
        start = stream.read(4)
        decoder = codecs.getincrementaldecoder(json.detect_encoding(start))(errors="replace")
        self._stream = stream
        self._decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
        self._text = self._decoder.decode(start)
        self._at = 0
        self._ended = False
        self.offset = self.column = 0
        self.line = 1

    def peek(self, size: int) -> str:
        """The next `size` characters, or fewer at the end."""
        while not self._ended and (missing := self._at + size - len(self._text)) > 0:
            chunk = self._stream.read(max(missing, CHUNK))
            self._ended = not chunk
            self._text = self._text[self._at :] + self._decoder.decode(chunk, final=self._ended)
            self._at = 0
        return self._text[self._at : self._at + size]

    def advance(self, size: int) -> None:
        passed = self.peek(size)
        self._at += size
        self.offset += size
        self.line += passed.count("\n")
        self.column = size - passed.rfind("\n") - 1 if "\n" in passed else self.column + size

    def skip_to(self, pattern: re.Pattern[str]) -> bool:
        """Whether there is a match. If there is none, the cursor is left at the end."""
        size = 4 * LOOKAHEAD
        while text := self.peek(size):
            sure = len(text) if len(text) < size else size - LOOKAHEAD
            if (match := pattern.search(text)) and match.start() < sure:
                self.advance(match.start())
                return True
            self.advance(sure)
            size = min(2 * size, CHUNK)
        return False


class NotARecord(ValueError):
    """Text that is not a record. `reach` is how much of it was read to find that out."""

    def __init__(self, reason: str, reach: int = 0) -> None:
        super().__init__(reason)
        self.reach = reach


def find_records(stream: IO[bytes]) -> Iterator[Found]:
    """Takes records one after another or in a list, on one line each or indented."""
    cursor = Cursor(stream)
    _check_is_text(cursor)
    in_list = damaged = False
    reach = 0
    while cursor.skip_to(NOT_FILLER):
        ahead = cursor.peek(LOOKAHEAD)
        if LIST_OF_RECORDS.match(ahead) or (in_list and ahead[0] == "]"):
            in_list = ahead[0] == "["
            cursor.advance(1)
            continue
        line = cursor.line
        try:
            if ahead[0] != "{" and not in_list:
                raise NotARecord(
                    f"A record must be an object, not {quoted(ahead.splitlines()[0])}."
                )
            yield Found(line, _take_record(cursor, suspect=cursor.offset < reach))
        except NotARecord as broken:
            yield Found(line, fault=str(broken))
            damaged, reach = True, max(reach, cursor.offset + broken.reach)
            cursor.skip_to(_next_record(cursor.column))
    if in_list and not damaged:
        yield Found(cursor.line, fault="The file is cut short: its list of records never closes.")


def _check_is_text(cursor: Cursor) -> None:
    if not cursor.skip_to(NOT_FILLER):
        raise UnreadableFile("It holds no records")
    ahead = cursor.peek(LOOKAHEAD)
    if ahead[0] not in "{[" and "\0" in ahead:
        raise UnreadableFile("It is not text. If it is compressed, unpack it first")


def _next_record(indent: int) -> re.Pattern[str]:
    """The end of a line whose next line is no further in, and is not the tail of a record."""
    return re.compile(rf'\n(?=[ \t]{{0,{min(indent, 16)}}}(?![\]}},]|"\w*":)\S)')


def _take_record(cursor: Cursor, *, suspect: bool) -> Any:
    """Parses ever larger windows, so that the work is in proportion to the record.

    A line that is cut short can swallow the lines after it. Those are then `suspect`, and each
    is read no further than the next, or a file of such lines would take quadratic time.
    """
    for size in WINDOWS:
        text = cursor.peek(size)
        if suspect and (boundary := _next_record(cursor.column).search(text)):
            text = text[: boundary.start()]
        if parsed := _parse(text, cursor.line, whole=len(text) < size):
            data, end = parsed
            if len(text[:end].encode(errors="replace")) > MAX_RECORD_BYTES:
                break
            cursor.advance(end)
            return data
    raise NotARecord(TOO_BIG, MAX_RECORD_BYTES)


def _parse(text: str, line: int, *, whole: bool) -> tuple[Any, int] | None:
    """The value that `text` starts with and where it ends, or None if more text is needed."""
    try:
        return DECODER.raw_decode(text)
    except RecursionError:
        raise NotARecord("The JSON is nested too deeply to be a record.", len(text)) from None
    except json.JSONDecodeError as error:
        ran_out = error.msg.startswith("Unterminated")
        if not whole and (ran_out or error.pos > len(text) - LOOKAHEAD):
            return None
        if ran_out or error.pos == len(text):
            raise NotARecord("The record is cut short: its JSON never closes.", len(text)) from None
        place = f"line {line + error.lineno - 1}, column {error.colno}"
        problem = error.msg.removesuffix(" at")
        raise NotARecord(
            f"The record is not valid JSON. {problem} at {place}.", error.pos
        ) from None
    except ValueError:
        raise NotARecord("The record holds a number with thousands of digits.", len(text)) from None
