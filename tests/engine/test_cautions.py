from games.engine import PRESETS, Rules
from games.engine.cautions import cautions, cautions_by_setting
from games.engine.counting import count_hand, ones_are_wild
from tests.engine.playouts import every_rules
from tests.engine.tabletop import game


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


def test_stars_cannot_be_made_tame_so_the_advice_is_more_faces():
    words = said(PRESETS["stars"].rules.changed({"faces": 2}))
    assert "wild stars" in words
    assert words.endswith("Add faces.")


def test_rounds_are_idle_without_marks():
    assert list(cautions_by_setting(Rules(rounds=5))) == ["rounds"]
    assert not cautions(Rules(rounds=5, penalty="loser_takes_mark"))


def test_a_table_of_two_is_warned_of_just_what_it_cannot_have():
    for rules in every_rules("exact_call", "exact_by", "palifico", wild_ones="always"):
        bid = game("22 33", **rules.settings()).bid(1, 2)
        never_called = rules.exact_call != "off" and "exact" not in bid.legal_calls()
        never_palifico = rules.palifico and not bid.call_liar().palifico
        warned = cautions_by_setting(rules, 2).keys()
        assert bool(warned & {"exact_call", "exact_by"}) == never_called, rules
        assert ("palifico" in warned) == never_palifico, rules
        assert not cautions_by_setting(rules, 3)
