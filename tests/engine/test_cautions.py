from games.engine import PRESETS, Rules
from games.engine.cautions import cautions
from games.engine.counting import count_hand, ones_are_wild
from tests.engine.playouts import every_rules


def every_die_counts_for_some_face(rules):
    faces = range(1, rules.faces + 1)
    return any(
        all(
            count_hand(rules, [die], face, wild=ones_are_wild(rules, [face], palifico=False))
            for die in faces
        )
        for face in faces
    )


def said(rules):
    return " ".join(map(str, cautions(rules)))


def test_rules_are_hardly_playable_just_where_a_bid_cannot_be_false():
    for rules in every_rules("dice", "faces", "wild_ones", "bid_ones", "stair", "bid_order"):
        assert ("hardly be played" in said(rules)) == every_die_counts_for_some_face(rules), rules


def test_it_says_whether_any_bluff_is_left():
    assert "nobody can bluff" in said(Rules(faces=2, wild_ones="always", bid_ones=False))
    assert "the opener can bid them all" in said(Rules(faces=2, wild_ones="until_bid"))


def test_settings_that_one_die_puts_out_of_reach_are_named():
    words = said(PRESETS["dudo"].rules.changed({"dice": 1}))
    assert "no palifico" in words
    assert "nobody has a die to regain" in words


def test_no_preset_gets_a_warning():
    assert not any(cautions(preset.rules) for preset in PRESETS.values())
