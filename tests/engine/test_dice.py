import json
import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given

from games.engine import Bid, Call, Leave, Raise, Rules, dice, new_game
from games.engine.dice import Shaker, new_seed
from games.records.record import IllegalRecord, read_record
from tests.engine.outside_checker import first_wrong_roll, sha256
from tests.engine.playouts import any_game, examples, random_record, seed_of

MANUAL = Path(__file__).parents[2] / "docs" / "dice.md"


def faces_of(roll):
    return [die for hand in roll.hands for die in hand]


@examples(100)
@given(any_game)
def test_a_checker_that_follows_the_docs_agrees_on_every_roll(game):
    assert first_wrong_roll(random_record(*game)) is None


def test_both_checkers_blame_the_same_roll():
    record = random_record(leaving=0)
    hand = [entry for entry in record["log"] if entry["type"] == "roll"][3]["hands"][1]
    hand[0] = hand[0] % 6 + 1
    with pytest.raises(IllegalRecord) as caught:
        read_record(record).verify()
    assert first_wrong_roll(record) == caught.value.at


def test_the_worked_example_in_the_docs_is_true():
    text = MANUAL.read_text()
    record = json.loads(re.search(r"```json\n(.*?)```", text, re.DOTALL)[1])
    assert read_record(record).verify().round == 2
    assert first_wrong_roll(record) is None
    assert sha256(f"{sha256('0' * 64 + ' bid 0 2 3')} liar 1") in text


@pytest.mark.parametrize("faces", range(2, 7))
def test_every_face_comes_from_equally_many_bytes(faces, monkeypatch):
    every_byte = iter([bytes(reversed(range(256))), b"\0" * 256])
    monkeypatch.setattr(dice.hmac, "digest", lambda *_: next(every_byte))
    stream = Shaker(seed_of(0))._dice(1, faces)
    counts = Counter(next(stream) for _ in range(256 // faces * faces))
    assert counts == dict.fromkeys(range(1, faces + 1), 256 // faces)
    assert [next(stream), next(stream)] == [1, 1]


def test_many_rolls_show_no_favoured_face():
    table = new_game(Rules(dice=6), 8)
    counts = Counter(die for n in range(2500) for die in faces_of(Shaker(seed_of(n)).roll(table)))
    expected = counts.total() / 6
    chi_squared = sum((counts[face] - expected) ** 2 / expected for face in range(1, 7))
    assert chi_squared < 20.5  # Fair dice pass 999 times in 1,000.


def test_any_difference_in_the_moves_changes_the_next_roll():
    bids = [Raise(0, Bid(1, 2)), Raise(1, Bid(1, 2)), Raise(0, Bid(2, 2)), Raise(0, Bid(1, 3))]
    moves = [*bids, Call(0, "liar"), Call(0, "exact"), Leave(0)]
    table = new_game(Rules(), 4)
    assert len({Shaker(seed_of(0)).after(move).roll(table) for move in moves}) == len(moves)


def test_each_game_has_its_own_seed_of_256_bits():
    seeds = {new_seed() for _ in range(50)}
    assert len(seeds) == 50
    assert all(re.fullmatch("[0-9a-f]{64}", seed) for seed in seeds)
