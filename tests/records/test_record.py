import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.records.files import Found
from games.records.record import IllegalRecord, read_record
from games.records.verdicts import judge
from tests.engine.playouts import examples, random_record, seed_of
from tests.review.stories import story

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)


def fault(record):
    with pytest.raises(IllegalRecord) as caught:
        read_record(record).verify()
    return caught.value.at, str(caught.value)


def test_unknown_keys_are_passed_over():
    record = random_record() | {"weather": "foul"}
    record["log"][1]["at"] = "2026-01-01T20:15:30Z"
    assert read_record(record).verify().over


def test_the_log_of_a_game_called_off_just_stops():
    record = random_record() | {"aborted": True}
    del record["log"][2:]
    assert read_record(record).verify().turn == 1


@pytest.mark.parametrize("key", ["format", "rules", "players", "log"])
def test_a_missing_key_is_named(key):
    record = random_record()
    del record[key]
    at, reason = fault(record)
    assert at is None
    assert f'has no "{key}"' in reason


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 2}, "Only format 1"),
        ({"format": True}, "must be the number 1, not true"),
        ({"rules": "pirate"}, "must be an object of settings"),
        ({"rules": {"jokers": 2}}, 'no setting "jokers"'),
        ({"rules": {"stair": True}}, "Stairs need"),
        ({"players": ["anne"]}, "two to eight players"),
        ({"players": ["anne", 7]}, "a list of names"),
        ({"log": {}}, "a list of entries"),
        ({"seed": 7}, "hexadecimal text"),
        ({"seed": "\ud800"}, "hexadecimal text"),
        ({"seed": seed_of(1)}, "The seal is not the SHA-256 of the seed"),
    ],
)
def test_a_malformed_record_has_no_place_to_blame(change, reason):
    at, given_reason = fault(random_record() | change)
    assert at is None
    assert reason in given_reason


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ({"type": "pass", "seat": 0}, "The type must be"),
        ({"type": "bid", "seat": 0, "face": 2}, "The quantity is missing"),
        ({"type": "bid", "seat": 0, "quantity": float("nan"), "face": 2}, "not NaN"),
        ({"type": "bid", "seat": False, "quantity": 1, "face": 2}, "whole number, not false"),
        ({"type": "roll", "hands": [[1], "2"]}, "A roll needs hands"),
        ("liar", "must be an object"),
    ],
)
def test_a_malformed_entry_is_named_by_its_index(entry, reason):
    record = random_record()
    record["log"][1] = entry
    at, given_reason = fault(record)
    assert at == 1
    assert reason in given_reason


def test_any_one_changed_die_fails_with_its_place_named():
    record = random_record(leaving=0)
    rolls = [(at, entry) for at, entry in enumerate(record["log"]) if entry["type"] == "roll"]
    for number, (at, roll) in enumerate(rolls, start=1):
        for seat, hand in enumerate(roll["hands"]):
            for index, die in enumerate(hand):
                hand[index] = die % 6 + 1
                assert fault(record) == (
                    at,
                    f"In round {number}, die {index + 1} of seat {seat} shows {hand[index]}, "
                    f"but the seed and the moves before it give {die}.",
                )
                hand[index] = die


def test_verify_puts_nobody_on_turn_in_a_round_aloud():
    words = judge(Found(1, story("22 33: 1 5 from 1", aloud=True))).words
    assert words.startswith("Legal. Unfinished, in a round that is being bid aloud.")


def test_without_a_seed_any_dice_will_do():
    record = random_record() | {"seed": None, "log": [{"type": "roll", "hands": [[6] * 5] * 2}]}
    assert read_record(record).verify().round == 1


@examples(150)
@given(st.data(), any_json)
def test_any_value_anywhere_gets_a_verdict_with_a_short_reason(data, value):
    record = random_record()
    part = data.draw(st.sampled_from([record, record["rules"], *record["log"][:3]]))
    part[data.draw(st.sampled_from(sorted(part)))] = value
    try:
        verdict = f"Legal after {read_record(record).verify().round} rounds."
    except IllegalRecord as refusal:
        verdict = str(refusal)
    assert 0 < len(verdict) < 300


@pytest.mark.parametrize(("kind", "shown"), [("løgn", '"løgn"'), ("b\u202eid", r'"b\u202eid"')])
def test_a_fault_repeats_any_script_but_escapes_what_cannot_be_seen(kind, shown):
    record = random_record()
    record["log"][1]["type"] = kind
    assert fault(record)[1].endswith(f"not {shown}.")
