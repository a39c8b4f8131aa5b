import json
import os
import pty
import subprocess
import sys
import termios
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.arena.house_rules import read_rules
from games.engine import PRESETS

ROOT = Path(__file__).parents[2]
MY_BOTS = """
import random, sys

def lowest(view):
    print("thinking")
    return view["you"]["moves"][0]

def anything(view): return random.choice(view["you"]["moves"])
def crashes(view): return 1 / 0
def quits(view): sys.exit()
def silent(view): pass
def greedy(view): return {"type": "bid", "quantity": 99, "face": 2}
def vague(view): return {"type": "bid"}
def rolls(view): return {"type": "roll"}
def resigns(view): return {"type": "leave"}
def interrupted(view): raise KeyboardInterrupt
def interrupt(signal, frame): sys.exit()
def eager(view): return view["you"]["interruptions"][0]
def doubts(view): return {"type": "liar"}
"""


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder that holds mine.py, and gives what it printed."""
    (tmp_path / "mine.py").write_text(MY_BOTS)
    (tmp_path / "broken.py").write_text("def play(:")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(line):
        call_command("arena", "--games=6", "--seed=1", *line.split())
        return capsys.readouterr().out

    yield run
    sys.modules.pop("mine", None)


def test_json_names_the_players_in_order_and_holds_nothing_that_they_print(arena):
    result = json.loads(arena("mine:lowest Bosun mine.py:resigns --json"))
    names = [player["name"] for player in result["players"]]
    assert names == ["mine:lowest", "Bosun", "mine.py:resigns"]
    assert sum(player["wins"] for player in result["players"]) == result["games"] == 6


def test_the_table_gives_intervals(arena):
    assert arena("bosun mine:resigns --games 10").splitlines() == [
        "10 games, seed 1",
        "Player        Wins  Share (95% interval)",
        "bosun         10    100.0% (72.2 to 100.0)",
        "mine:resigns  0     0.0% (0.0 to 27.8)",
    ]


def test_a_shedding_game_also_counts_the_liar(arena):
    assert "The liar" in arena("deckhand deckhand --ruleset snyd")


def test_a_game_for_marks_also_counts_who_buys(arena):
    line = "bosun bosun mine:lowest+eager --ruleset chui-niu"
    assert arena(line).splitlines()[1].endswith("Buys")
    players = json.loads(arena(f"{line} --json"))["players"]
    assert [player["liar"] for player in players] == [0, 0, 6]


def test_a_player_interrupts_only_with_a_function_that_is_named_and_is_told_so(arena, capsys):
    call_command("arena", "bosun", "bosun", "mine:anything", "--ruleset=chui-niu", "--games=1")
    assert "mine:anything+interrupt" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("slug", "spellings"),
    [
        ("taenkeboks", ["Tænkeboks", "TÆNKEBOKS", "tänkeboks", "tankeboks"]),
        ("chui-niu", ["chui niu", "ChuiNiu", "chuī niú", "吹牛", "Chui Niu (吹牛)"]),
        ("calza", ["Calza", "Dudo, open calza"]),
        ("pirate", ["Pirate Dice", "'pirate'"]),
        *((slug, [slug, preset.name]) for slug, preset in PRESETS.items()),
    ],
)
def test_a_ruleset_is_found_however_it_is_typed(slug, spellings):
    assert {read_rules(typed, []) for typed in spellings} == {PRESETS[slug].rules}


def test_a_seed_repeats_a_match_even_between_peoples_random_players(arena):
    def wins(seed):
        return json.loads(arena(f"{'mine:anything ' * 5} --json --seed {seed}"))["players"]

    assert wins(1) == wins(1) != wins(2)


def test_settings_are_read_as_people_type_them(arena):
    changes = "--set Dice=2 --set wild-ones=yes --set stair=True --set bid_order=face-first"
    rules = json.loads(arena(f"deckhand deckhand --ruleset Pirate_Sum {changes} --json"))["rules"]
    expected = {"dice": 2, "wild_ones": "always", "stair": True, "bid_order": "face_first"}
    assert rules.items() >= (expected | {"opener": "clockwise"}).items()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bosun", "two to eight players, not 1"),
        ("bosun " * 9, "two to eight players, not 9"),
        ("bosun admiral", "no player .admiral.*captain"),
        ("bosun bosun --games 0", "at least one game"),
        ("bosun bosun --games 99999999999999999999", "at most a billion"),
        ("bosun bosun --ruleset poker", "no ruleset .poker.*dudo"),
        ("bosun bosun --set dice", "KEY=VALUE"),
        ("bosun bosun --set dice=9", "dice must be 1, 2"),
        ("bosun bosun --set cups=2", "no setting .cups"),
        ("bosun bosun --set stair=true", "Stairs need ones to be always wild"),
        ("bosun bosun --set Aloud=yes", "A bot cannot hear a bid"),
        ("bosun lost:play", "Cannot import lost: ModuleNotFoundError"),
        ("bosun broken:play", "SyntaxError.*broken.py, line 1"),
        ("bosun ../mine.py:lowest", "from the folder that holds it"),
        ("bosun mine:lost", "has no function .lost"),
        ("bosun mine:crashes", "crashed in game 1: ZeroDivisionError.*mine.py, line 9"),
        ("bosun mine:quits", "crashed in game 1: SystemExit"),
        ("bosun mine:silent", "returned None. A move is a dict"),
        ("bosun mine:greedy", "mine:greedy made the illegal move .*99"),
        ("bosun mine:vague", "illegal move .*quantity"),
        ("bosun mine:rolls", "already rolled"),
        ("bosun mine:lowest+", "no player .mine:lowest"),
        ("bosun mine:lowest+eager+eager", "no player .mine:lowest"),
        ("bosun mine:lowest+lost", "has no function .lost"),
        ("bosun bosun mine:lowest+crashes --ruleset calza", "crashed in game 1: ZeroDivisionError"),
        ("bosun bosun mine:lowest+greedy --ruleset calza", "out of turn. It may .*exact.* or None"),
        ("bosun bosun mine:lowest+doubts --ruleset calza", "illegal move .*liar.*turn"),
        ("bosun mine:interrupted", "Stopped before the last game"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arena, line, cause):
    with pytest.raises(CommandError, match=cause):
        arena(line)


def test_it_needs_no_database_and_shows_a_terminal_its_progress(tmp_path):
    (tmp_path / "mine.py").write_text(MY_BOTS)
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    done = subprocess.run(
        [sys.executable, ROOT / "manage.py", "arena", "captain", "mine:anything", "--games=2"],
        cwd=tmp_path,
        env={"PATH": os.environ["PATH"], "DATA_DIR": tmp_path},
        stdout=subprocess.PIPE,
        stderr=terminal,
        check=True,
    )
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert b"0/2" in shown.read(4096)
    assert done.stdout.startswith(b"2 games, seed ")
    assert not list(tmp_path.glob("*.sqlite3"))
