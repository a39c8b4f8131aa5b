from dataclasses import asdict

import pytest

from games.engine import PRESETS, InvalidRules, Rules
from games.engine.settings import SETTINGS

WILD = {"wild_ones": "always"}


def problems(settings):
    with pytest.raises(InvalidRules) as caught:
        Rules.from_dict(settings)
    return caught.value.problems


def test_missing_settings_take_their_defaults():
    assert Rules.from_dict({}).as_dict() == {
        "dice": 5,
        "faces": 6,
        "bid_order": "quantity_first",
        "wild_ones": "never",
        "bid_ones": True,
        "stair": False,
        "penalty": "loser_loses_one",
        "exact_call": "off",
        "palifico": False,
        "opener": "loser",
    }


@pytest.mark.parametrize(
    ("key", "settings"),
    [
        ("stair", {"stair": True}),
        ("stair", {"stair": True, "wild_ones": "until_bid"}),
        ("stair", {"stair": True, "dice": 5, "faces": 4, **WILD}),
        ("stair", {"stair": True, "palifico": True, **WILD}),
        ("bid_order", {"bid_order": "aces"}),
        ("bid_order", {"bid_order": "aces", "bid_ones": False, **WILD}),
        ("bid_order", {"bid_order": "stars", "wild_ones": "until_bid"}),
        ("bid_order", {"bid_order": "stars", "bid_ones": False, **WILD}),
        ("bid_order", {"bid_order": "ones_high", "bid_ones": False, **WILD}),
        ("penalty", {"penalty": "loser_takes_mark", "exact_call": "others_lose_one"}),
        ("penalty", {"penalty": "loser_takes_mark", "palifico": True, **WILD}),
        ("exact_by", {"exact_by": "anyone"}),
        ("exact_by", {"exact_by": "others"}),
        ("bid_ones", {"bid_ones": False}),
        ("palifico", {"palifico": True}),
        ("penalty", {"penalty": "others_shed_one", "exact_call": "regain_one"}),
        ("penalty", {"penalty": "others_shed_one", "palifico": True, **WILD}),
    ],
)
def test_senseless_combinations_are_refused(key, settings):
    assert list(problems(settings)) == [key]


@pytest.mark.parametrize("value", [0, 7, "5", 5.0, True, None, [5]])
def test_a_wrong_value_is_refused_with_the_right_ones(value):
    assert "must be 1, 2, 3, 4, 5 or 6" in problems({"dice": value})["dice"]


def test_a_long_run_of_numbers_is_told_by_its_ends():
    assert problems({"rounds": 31}) == {
        "rounds": "The setting rounds must be from 1 to 30, not 31."
    }


def test_a_setting_that_the_first_release_lacks_is_written_only_where_it_is_set():
    written = {
        slug: preset.rules.as_dict().keys() - Rules().as_dict() for slug, preset in PRESETS.items()
    }
    assert {slug: keys for slug, keys in written.items() if keys} == {
        "calza": {"exact_by"},
        "chui-niu": {"least_opening", "liar_by"},
    }


def test_every_field_of_the_rules_is_a_setting():
    assert Rules().settings() == asdict(Rules())


def test_an_unknown_setting_is_refused_with_the_known_ones():
    assert all(key in problems({"wild": True})["wild"] for key in SETTINGS)


def test_the_presets_differ_from_the_defaults_as_published():
    pirate = {"bid_order": "face_first", "opener": "clockwise"}
    dudo = {"bid_order": "aces", "exact_call": "regain_one", "palifico": True, **WILD}
    assert {slug: preset.rules for slug, preset in PRESETS.items()} == {
        "pirate": Rules(**pirate),
        "pirate-wild": Rules(**pirate, **WILD),
        "pirate-sum": Rules(bid_order="sum", opener="clockwise"),
        "snyd": Rules(dice=4, stair=True, penalty="others_shed_one", **WILD),
        "classic": Rules(**WILD),
        "dudo": Rules(**dudo),
        "spot-on": Rules(exact_call="others_lose_one"),
        "calza": Rules(**dudo, exact_by="others"),
        "stars": Rules(
            bid_order="stars", penalty="loser_loses_difference", opener="winner", **WILD
        ),
        "chui-niu": Rules(
            bid_order="ones_high",
            wild_ones="until_bid",
            least_opening="above_players",
            penalty="loser_takes_mark",
            liar_by="anyone",
        ),
        "taenkeboks": Rules(dice=4, penalty="loser_takes_mark", **WILD),
    }
    assert [slug for slug, preset in PRESETS.items() if preset.shake] == ["snyd"]
