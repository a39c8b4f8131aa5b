from games.engine import PRESETS
from games.engine.presets import DESCRIPTIONS, LINES, ORIGINS


def test_a_new_site_has_the_presets(rulesets):
    assert {slug: (row.name, row.rules, row.shake) for slug, row in rulesets.items()} == PRESETS
    assert all(row.preset == slug for slug, row in rulesets.items())
    assert list(rulesets)[:4] == ["pirate", "snyd", "dudo", "chui-niu"]


def test_the_words_that_translators_are_given_are_the_stored_ones(rulesets):
    for field, words in {"description": DESCRIPTIONS, "line": LINES, "origin": ORIGINS}.items():
        assert {slug: getattr(row, field) for slug, row in rulesets.items()} == words
