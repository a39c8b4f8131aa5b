import json
import os
import random
import subprocess
import sys
from pathlib import Path
from statistics import mean

import pytest

from benchmarks.bots.scoring import PLAIN
from games.arena.matches import Match, roll
from games.arena.players import Entrant, find_entrant
from games.arena.scores import tally
from games.bots import LEVELS, choose, interrupt
from games.engine import PRESETS, Controller, Rules, Table, apply, new_game, view
from tests.engine.playouts import random_rules

ROOT = Path(__file__).parents[2]


def checked(level):
    def play(seen, rng):
        sent = json.loads(json.dumps(seen))
        move = choose(level, sent, rng)
        assert move in seen["you"]["moves"]
        assert sent == seen
        return move

    def call(seen, rng):
        move = interrupt(level, json.loads(json.dumps(seen)), rng)
        assert move in [None, *seen["you"]["interruptions"]]
        return move

    return Entrant(level, play, call)


def play_out(rules, size, seed):
    """One game between some of the levels and someone whose moves make no sense."""
    fool = Entrant("fool", lambda seen, rng: rng.choice(seen["you"]["moves"]))
    entrants = [*map(checked, reversed(LEVELS)), fool]
    seated = (entrants * 2)[seed % len(entrants) :][:size]
    (finishes,) = Match(seated, rules, games=1, seed=seed)
    assert sum(finish.win for finish in finishes) == 1


def opening(seat):
    state = new_game(Rules(), 2)
    state = apply(state, roll(state, random.Random(1)))
    return view(Table(state, (Controller("someone"),) * 2), seat)


@pytest.mark.parametrize("slug", PRESETS)
def test_moves_are_legal_on_every_preset_at_small_and_large_tables(slug):
    for size in (2, 3, 4, 8):
        play_out(PRESETS[slug].rules, size, seed=size + len(slug))


@pytest.mark.parametrize("seed", range(40))
def test_moves_are_legal_under_invented_rules(seed):
    play_out(random_rules(random.Random(seed)), 2 + seed % 7, seed)


@pytest.mark.parametrize("seed", range(20))
def test_moves_are_legal_with_one_die_each(seed):
    rules = random_rules(random.Random(-seed - 100)).changed({"dice": 1, "rounds": 3})
    play_out(rules, 2, seed)


@pytest.mark.parametrize("level", LEVELS)
def test_moves_vary_but_repeat_with_the_same_generator(level):
    def moves():
        return [str(choose(level, opening(0), random.Random(seed))) for seed in range(30)]

    assert moves() == moves()
    # This hand leaves these one opening.
    assert level in ("deckhand", "carpenter", "navigator") or len(set(moves())) > 1


@pytest.mark.parametrize("seat", [1, None])
def test_a_view_with_no_move_is_refused(seat):
    with pytest.raises(ValueError, match="not this player's turn"):
        choose("bosun", opening(seat))


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match=r"deckhand, cook, .*, bosun, captain"):
        choose("odds", opening(0))


@pytest.mark.parametrize("slug", PRESETS)
def test_the_bosun_beats_the_deckhand(slug):
    match = Match([find_entrant("bosun"), find_entrant("deckhand")], PRESETS[slug].rules, 24, 1)
    assert tally(match)[0].wins.rate > 0.6


@pytest.mark.slow
@pytest.mark.parametrize(("level", "rival"), [("bosun", PLAIN), ("captain", "bosun")])
def test_each_level_wins_more_than_its_share_against_three_of_the_one_below(level, rival):
    """docs/bots.md has the games that show each margin. These few show it over all four."""
    entrants = [find_entrant(name) for name in (level, rival, rival, rival)]
    matches = [
        Match(entrants, PRESETS[slug].rules, games=32, seed=1)
        for slug in ("calza", "stars", "chui-niu", "taenkeboks")
    ]
    rates = [tally(match)[0].wins.rate for match in matches]
    assert min(rates) > 0.25
    assert mean(rates) > 0.35  # An equal player gets there less than one time in a hundred.


def test_numpy_waits_for_the_captain_and_starts_no_threads():
    script = (
        "import sys, psutil, games.bots; print('numpy' in sys.modules);"
        "import games.bots.captain; print(psutil.Process().num_threads())"
    )
    env = {"PATH": os.environ["PATH"]}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=env)
    assert printed.split() == [b"False", b"1"]


def test_no_bot_plays_aloud():
    seen = opening(0) | {"rules": Rules(aloud=True).as_dict()}
    with pytest.raises(ValueError, match="A bot cannot hear a bid"):
        choose("bosun", seen)
