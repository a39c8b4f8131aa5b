import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import call_command

from tests.engine.playouts import random_record

ROOT = Path(__file__).parents[2]
OPENING = {
    "format": 1,
    "rules": {"dice": 2, "bid_order": "face_first"},
    "players": ["anne", "jack"],
    "log": [
        {"type": "roll", "hands": [[4, 4], [2, 6]]},
        {"type": "bid", "seat": 0, "quantity": 3, "face": 4},
        {"type": "liar", "seat": 1},
    ],
}
OUT_OF_TURN = OPENING | {"log": [*OPENING["log"][:2], {"type": "liar", "seat": 0}]}


@pytest.fixture
def verify(tmp_path, monkeypatch, capsys):
    """Saves the records as games.jsonl, and gives the exit status and the lines printed."""
    monkeypatch.chdir(tmp_path)

    def run(records, *arguments):
        Path("games.jsonl").write_text("\n".join(map(json.dumps, records)))
        status = 0
        try:
            call_command("verify", *arguments, "games.jsonl")
        except SystemExit as stop:
            status = stop.code
        printed = capsys.readouterr()
        return status, (printed.err + printed.out).splitlines()

    return run


def test_legal_records_exit_0_with_a_line_each(verify):
    line = '{"legal": true, "dice": [1, 2], "turn": 0, "places": [null, null]}'
    assert verify([OPENING, OPENING], "--json") == (0, [line, line])


def test_one_illegal_record_exits_1_and_the_rest_are_still_checked(verify):
    status, lines = verify([OUT_OF_TURN, "junk", OPENING], "--json")
    verdicts = [(verdict["legal"], verdict.get("at")) for verdict in map(json.loads, lines)]
    assert (status, verdicts) == (1, [(False, 2), (False, None), (True, None)])


@pytest.mark.parametrize(
    ("name", "cause"), [("lost.json", "No such file or directory"), (".", "Is a directory")]
)
def test_a_file_that_cannot_be_read_exits_2_and_the_rest_are_still_checked(verify, name, cause):
    status, lines = verify([OUT_OF_TURN], name)
    assert (status, lines[0], len(lines)) == (2, f"Cannot read {name}: {cause}.", 2)


def test_without_json_it_tells_the_same_in_words(verify):
    finished = random_record()
    assert verify([OPENING, OUT_OF_TURN, OPENING | {"aborted": True}, finished])[1] == [
        "games.jsonl:1: Legal. Unfinished, with anne to open. Dice: anne 1 and jack 2. "
        "There is no seed to check the dice against.",
        "games.jsonl:2: Illegal at log[2]. It is seat 1's turn, not seat 0's.",
        "games.jsonl:3: Legal. Called off. Dice left: anne 1 and jack 2. "
        "There is no seed to check the dice against.",
        "games.jsonl:4: Legal. Places: 1 anne, 2 jack. "
        f"The dice match the seed, and the seed matches the seal {finished['seal'][:12]}.",
    ]


def test_a_name_cannot_forge_a_line_or_drive_the_terminal(verify):
    _, [line] = verify([OPENING | {"players": ["a\nb\x1b[2J", "\ud800"]}])
    assert line.isprintable()


def test_it_reads_standard_input_on_any_terminal_with_no_database(tmp_path):
    done = subprocess.run(
        [sys.executable, ROOT / "manage.py", "verify", "-"],
        input=json.dumps(OPENING | {"players": ["Åse", "jack"]}).encode("utf-16"),
        env={"PATH": os.environ["PATH"], "DATA_DIR": tmp_path, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert done.stdout.startswith(b"-:1: Legal. Unfinished, with \\xc5se to open.")
    assert not list(tmp_path.glob("*.sqlite3"))
