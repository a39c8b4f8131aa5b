import os
import pty
import random
import subprocess
import sys
import termios
from pathlib import Path

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.arena.matches import roll
from games.bots.captain import book, policy, training
from games.bots.captain.charts import FACES, Setup, chart
from games.bots.captain.network import Network
from games.bots.captain.rounds import Rounds
from games.bots.captain.selfplay import settle
from games.engine import Call, Raise, Rules, State, apply, new_game
from games.management.commands import train_captain
from tests.engine.playouts import some_rules

ROOT = Path(__file__).parents[2]


@pytest.fixture
def train(monkeypatch, tmp_path):
    """Runs the command on a tiny scale, and gives the bytes of the network that it wrote."""
    monkeypatch.setattr(training, "TABLES", 8)
    monkeypatch.setattr(training, "ROUNDS_A_STEP", 64)
    monkeypatch.chdir(tmp_path)

    def run(line=""):
        call_command("train_captain", "--only=network", "--steps=5", "--to=.", *line.split())
        return Path("weights.npz").read_bytes()

    return run


def test_the_seed_decides_the_network(train):
    assert train("--seed=1") == train("--seed=1") != train("--seed=2")


def test_a_resumed_run_ends_as_an_unbroken_one_does(train, monkeypatch):
    monkeypatch.setattr(train_captain, "STEPS_BETWEEN_CHECKPOINTS", 3)
    unbroken = train("--checkpoint=saved")
    resumed = training.Training(seed=0, steps=5)
    resumed.resume(Path("saved"))
    assert list(resumed.run()) == [4, 5]
    assert train("--checkpoint=saved") == unbroken


def test_the_book_is_what_the_solver_writes(train, monkeypatch):
    rules = Rules(dice=1, faces=2)
    monkeypatch.setattr(book, "endgames", lambda: [rules])
    call_command("train_captain", "--only=book", "--to=.")
    with np.load("endgames.npz") as written:
        (page,) = written.values()
    assert np.array_equal(page, book.page(rules))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--seed=-1", "seed must be"),
        ("--steps=0", "steps 1 or more"),
        ("--to=nowhere", "nowhere is not a folder"),
        ("--checkpoint=nowhere/saved", "nowhere is not a folder"),
        ("--checkpoint=.", "Cannot resume from"),
        ("--checkpoint=notes", "Cannot resume from notes: File is not a zip"),
        ("--checkpoint=other", "a run of 9 steps with seed 7"),
    ],
)
def test_bad_input_is_refused_with_its_cause(train, line, cause):
    Path("notes").write_text("Not a checkpoint")
    training.Training(seed=7, steps=9).save(Path("other"))
    with pytest.raises(CommandError, match=cause):
        train(line)
    assert not Path("weights.npz").exists()


def test_it_needs_no_database_and_shows_a_terminal_its_progress(tmp_path):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    line = ["train_captain", "--only=network", "--steps=2", "--to", tmp_path]
    env = {"PATH": os.environ["PATH"], "DATA_DIR": tmp_path}
    subprocess.run(
        [sys.executable, ROOT / "manage.py", *line], env=env, stderr=terminal, check=True
    )
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert b"0/2" in shown.read(4096)
    assert not list(tmp_path.glob("*.sqlite3"))
    trained = Network.load(tmp_path / "weights.npz")
    assert [w.shape for w in trained.weights] == [w.shape for w in policy.network().weights]


def test_the_captain_weighs_only_legal_openings_and_always_the_lowest():
    for rules in some_rules(60):
        state = new_game(rules, 4)
        legal = apply(state, roll(state, random.Random(1))).legal_bids(0)
        rounds = Rounds.start(chart(Setup(rules, state.dice)), np.array([0]), np.array([0]))
        weighed = {(q, f + 1) for f, rungs in enumerate(rounds.rungs()[0]) for q in rungs}
        assert legal[0] in weighed
        assert {bid for bid in weighed if bid[0] <= state.ceiling} <= set(legal)


def test_self_play_bids_and_settles_as_the_engine_does():
    rng = random.Random(1)
    for _ in range(300):
        rules = training.random_rules(rng)
        dice = tuple(rng.randint(1, rules.dice) for _ in range(rng.randint(2, 5)))
        state = State(rules, dice, places=(None,) * len(dice))
        state = apply(state, roll(state, rng))
        rounds = Rounds.start(chart(Setup(rules, dice)), np.array([0]), np.array([0]))
        length = rng.randint(1, 4)
        while len(state.bids) < length and (legal := state.legal_bids(state.turn)):
            weighed = {(q, f + 1) for f, rungs in enumerate(rounds.rungs()[0]) for q in rungs}
            assert legal[0] in weighed
            assert {bid for bid in weighed if bid[0] <= state.ceiling} <= set(legal)
            bid = rng.choice(legal[:8])
            state = apply(state, Raise(state.turn, bid))
            rounds.bid(np.array([bid.quantity]), np.array([bid.face - 1]))
        call = rng.choice(state.legal_calls(state.turn))
        hands = np.array([[[hand.count(f + 1) for f in range(FACES)] for hand in state.hands]])
        gains = settle(rounds, hands, np.array([call == "exact"]))[0, : len(dice)]
        changes = np.array(apply(state, Call(state.turn, call)).reveal.changes)
        changes *= -1 if rules.shedding else 1
        assert gains == pytest.approx(changes - (changes.sum() - changes) / (len(dice) - 1))
