from games.engine import PRESETS


def test_a_new_site_has_the_presets_in_order(rulesets):
    stored = [(slug, (row.name, row.rules, row.shake)) for slug, row in rulesets.items()]
    assert stored == list(PRESETS.items())
