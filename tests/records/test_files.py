import gzip
import io
import json
import tracemalloc

import pytest

from games.records import files as record_files
from games.records.files import MAX_RECORD_BYTES, UnreadableFile, find_records
from tests.engine.playouts import random_record

RECORDS = [random_record(number=n) | {"players": ["Åse", '海賊 "}]\\']} for n in range(3)]
LINES = [json.dumps(record, ensure_ascii=False) for record in RECORDS]
INDENTED = [json.dumps(record, indent=2) for record in RECORDS]
LAYOUTS = {
    "lines": "\n".join(LINES) + "\n",
    "blank lines": "\n\n  \n".join(["", *LINES, ""]),
    "CRLF": "\r\n".join(LINES),
    "CR": "\r".join(LINES),
    "run together": "".join(LINES),
    "files joined": "\n\ufeff".join(LINES),
    "indented": "\n".join(INDENTED),
    "indented by nothing": "\n".join(json.dumps(record, indent=0) for record in RECORDS),
    "list": json.dumps(RECORDS),
    "indented list": json.dumps(RECORDS, indent="\t"),
    "two lists": json.dumps(RECORDS[:1]) + "\n" + json.dumps(RECORDS[1:]),
}


def found(content):
    return list(find_records(io.BytesIO(content.encode() if isinstance(content, str) else content)))


def data(content):
    return [each.data for each in found(content)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_records_are_read_however_they_are_laid_out(layout):
    assert data(LAYOUTS[layout]) == RECORDS


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "BOM"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_records_are_read_in_any_unicode_encoding(encoding, mark):
    assert data((mark + LAYOUTS["blank lines"]).encode(encoding)) == RECORDS


def test_a_name_in_an_old_code_page_spoils_only_the_name():
    assert data('{"players": ["Åse"]}'.encode("cp1252")) == [{"players": ["\ufffdse"]}]


def test_a_record_may_straddle_a_window_at_any_character():
    tail = '", "b": [true, null, -12.5e3, "\\ud83c\\udfb2"]}'
    for length in range(record_files.WINDOWS[0] - 70, record_files.WINDOWS[0]):
        text = '{"a": "' + "x" * length + tail
        assert data(f"{text}\n{text}") == [json.loads(text)] * 2


def test_a_line_cut_short_anywhere_hides_no_other():
    line = '{"format": 1, "rules": {"stair": true}, "log": [{"hands": [[1], [2]]}]}'
    for end in range(1, len(line)):
        cut = line[:end]
        read = data("\n".join([cut, LINES[0], cut, cut, LINES[1], LINES[2], cut]))
        assert read == [None, RECORDS[0], None, None, *RECORDS[1:], None]


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ("hello", 'must be an object, not "hello"'),
        ("[1, 2, 3]", "must be an object"),
        ('"text"', "must be an object"),
        ("{'format': 1}", "line 2, column 2"),
        ('{"a": ' + "[" * 100_000, "nested too deeply"),
        ('{"a": ' + "9" * 10_000 + "}", "thousands of digits"),
        ('{"a": "' + "x" * MAX_RECORD_BYTES + '"}', "limit of 8 MB"),
        ('{"a": "' + "海" * (MAX_RECORD_BYTES // 3) + '"}', "limit of 8 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_each_bad_line_gets_one_reason(bad, reason):
    read = found("\n".join([LINES[0], bad, bad, LINES[1]]))
    assert [each.line for each in read] == [1, 2, 3, 4]
    assert reason in read[1].fault
    assert read[3].data == RECORDS[1]


def test_a_record_of_exactly_the_limit_is_read():
    assert not found('{"a": "' + "x" * (MAX_RECORD_BYTES - 9) + '"}\n')[0].fault


def test_a_broken_indented_record_hides_no_other():
    assert data("\n".join([INDENTED[0][:500], *INDENTED[1:]])) == [None, *RECORDS[1:]]
    in_a_list = json.dumps(RECORDS, indent=2).replace('"format": 1', '"format": oops', 1)
    assert data(in_a_list) == [None, *RECORDS[1:]]


def test_a_stray_value_in_a_list_hides_no_other():
    assert data(json.dumps([RECORDS[0], 7, RECORDS[1]])) == [RECORDS[0], 7, RECORDS[1]]


@pytest.mark.parametrize("missing", [1, 40])
def test_a_list_cut_short_says_so(missing):
    assert "cut short" in found(LAYOUTS["list"][:-missing])[-1].fault


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"", "no records"), (b"\xef\xbb\xbf\r\n", "no records"), (gzip.compress(b"{}"), "not text")],
    ids=["empty", "blank", "compressed"],
)
def test_a_file_with_nothing_to_read_is_unreadable(content, reason):
    with pytest.raises(UnreadableFile, match=reason):
        found(content)


def test_an_oversized_record_is_refused_without_being_read_to_its_end():
    stream = io.BytesIO(b'{"a": "' + b"x" * (3 * MAX_RECORD_BYTES))
    assert "8 MB" in next(find_records(stream)).fault
    assert stream.tell() < 1.1 * MAX_RECORD_BYTES


@pytest.mark.parametrize(("start", "between", "end"), [("", "\n", ""), ("[", ",", "]")])
def test_memory_does_not_grow_with_the_file(start, between, end):
    stream = io.BytesIO(
        (start + between.join([json.dumps({"a": "x" * 999})] * 5000) + end).encode()
    )
    tracemalloc.start()
    count = sum(1 for _ in find_records(stream))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 5000
    assert peak < 500_000


def test_lines_that_swallow_each_other_are_not_parsed_again_and_again(monkeypatch):
    parse, parsed = record_files.DECODER.raw_decode, []
    monkeypatch.setattr(
        record_files.DECODER, "raw_decode", lambda text: parse(parsed.append(len(text)) or text)
    )
    content = '{"log": [\n' * 200 + "1," * 100_000
    assert len(found(content)) >= 200
    assert sum(parsed) < 3 * len(content)
