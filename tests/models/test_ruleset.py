from games.engine import PRESETS
from games.engine.presets import DESCRIPTIONS


def test_a_new_site_has_the_presets_in_order(rulesets):
    stored = [(slug, (row.name, row.rules, row.shake)) for slug, row in rulesets.items()]
    assert stored == list(PRESETS.items())


def test_the_descriptions_that_translators_are_given_are_the_stored_ones(rulesets):
    assert {slug: row.description for slug, row in rulesets.items()} == DESCRIPTIONS
