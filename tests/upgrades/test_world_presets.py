"""The migration that adds four presets, on sites whose admins have been busy."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.db.models import F
from django.utils.timezone import now

from games.engine.presets import LINES
from games.models import Lobby, Ruleset, Ticket
from games.social.crews.models import Crew
from games.social.friends.models import Challenge

MIGRATION = import_module("games.migrations.0016_world_presets")
RELEASED = ["pirate", "pirate-wild", "pirate-sum", "snyd", "classic", "dudo", "spot-on"]


def run(step):
    step(apps, SimpleNamespace(connection=connection))


def order():
    return list(Ruleset.objects.values_list("slug", flat=True))


def rows():
    return [row | {"id": None} for row in Ruleset.objects.values()]


def edit(slug, /, **fields):
    Ruleset.objects.filter(slug=slug).update(**fields)


def own(slug="ours", **fields):
    return Ruleset.objects.create(**{"slug": slug, "name": "Ours"} | fields)


@pytest.fixture
def upgrade(rulesets):
    """The test starts with the released presets."""
    Ruleset.objects.all().delete()
    run(import_module("games.migrations.0002_presets").add_presets)

    def upgrade():
        run(MIGRATION.add_presets)
        return {one.slug: one for one in Ruleset.objects.all()}

    return upgrade


@pytest.mark.parametrize(
    ("fields", "slug", "name"),
    [
        ({"slug": "stars"}, "stars-2", "Stars"),
        ({"slug": "STARS", "former_slugs": "stars_2"}, "stars-3", "Stars"),
        ({"former_slugs": "old stars"}, "stars-2", "Stars"),
        ({"name": " stars"}, "stars", "Stars 2"),
        ({"slug": "stars", "name": "Stars", "listed": False}, "stars-2", "Stars 2"),
    ],
)
def test_an_admins_ruleset_keeps_its_names_and_the_preset_gets_a_number(
    upgrade, fields, slug, name
):
    ours = Ruleset.objects.filter(pk=own(**fields).pk).values()
    before = ours.get()
    preset = upgrade()[slug]
    assert (preset.preset, preset.name, preset.rules.stars) == ("stars", name, True)
    assert ours.get() == before


@pytest.mark.parametrize("name", ["Ours", "Stars"])
def test_a_deleted_rulesets_lobby_is_not_taken_for_a_presets(upgrade, gather, name):
    ours = own("stars", name=name)
    gather("anne", ruleset="stars")
    ours.delete()
    assert upgrade().keys() & {"stars", "stars-2"} == {"stars-2"}


def test_a_deleted_rulesets_crew_is_not_taken_for_a_presets(upgrade, person):
    rules = {"base_settings": {}, "settings": {}, "turn_seconds": 30, "size": 4}
    Crew.objects.create(name="Gulls", owner=person("anne"), ruleset_slug="stars", **rules)
    assert upgrade().keys() & {"stars", "stars-2"} == {"stars-2"}


@pytest.mark.parametrize(
    ("changes", "still_true"),
    [
        ({"penalty": "loser_loses_one"}, False),
        ({"name": "Bløff"}, False),
        ({"description": "As we play it in Oslo."}, False),
        ({"slug": "cheat", "former_slugs": "snyd"}, True),
        ({"turn_seconds": 60, "rated": False, "listed": False}, True),
    ],
)
def test_a_preset_keeps_its_edits_and_gets_a_line_only_if_that_is_still_true(
    upgrade, changes, still_true
):
    edit("snyd", **changes)
    upgrade()
    snyd = Ruleset.objects.get(preset="snyd", **changes)
    assert (snyd.line, snyd.origin) == ((LINES["snyd"], "Denmark") if still_true else ("", ""))


def test_a_deleted_preset_stays_deleted(upgrade):
    Ruleset.objects.filter(slug="dudo").delete()
    assert list(upgrade()) == [slug for slug in LINES if slug != "dudo"]


def test_an_admins_rulesets_stay_before_and_after_the_presets(upgrade):
    own("first", name="First", position=5), own("last")
    assert list(upgrade()) == ["first", *LINES, "last"]


@pytest.mark.parametrize(
    ("choice", "first_four"),
    [
        (lambda: own(position=35), "pirate snyd dudo ours"),
        (lambda: own(position=15), "pirate ours snyd dudo"),
        (lambda: own(position=20), "pirate ours snyd dudo"),
        (lambda: own(position=10), "ours pirate snyd dudo"),
        (lambda: edit("dudo", position=1), "dudo pirate snyd chui-niu"),
        (lambda: edit("spot-on", position=500), "pirate snyd dudo chui-niu"),
        (lambda: edit("pirate-sum", position=11), "pirate pirate-sum snyd dudo"),
        (lambda: edit("pirate", position=32767), "pirate-wild snyd dudo chui-niu"),
        (lambda: edit("pirate", listed=False), "pirate-wild snyd dudo chui-niu"),
        (lambda: edit("snyd", listed=False), "pirate dudo chui-niu stars"),
        (lambda: Ruleset.objects.update(position=F("position") + 1), " ".join(RELEASED[:4])),
        (lambda: (Ruleset.objects.update(listed=False), own()), "ours chui-niu stars taenkeboks"),
        (lambda: (Ruleset.objects.all().delete(), own()), "ours chui-niu stars taenkeboks"),
    ],
)
def test_what_an_admin_placed_stays_and_the_other_presets_take_the_new_order(
    upgrade, choice, first_four
):
    released = set(Ruleset.objects.values_list("slug", "position"))
    choice()
    placed = set(Ruleset.objects.values_list("slug", "position")) - released
    after = upgrade().values()
    assert placed <= {(one.slug, one.position) for one in after}
    assert [one.slug for one in after if one.listed][:4] == first_four.split()


def test_a_site_that_rates_no_game_stays_so(upgrade):
    Ruleset.objects.update(rated=False)
    assert not any(one.rated for one in upgrade().values())


def test_a_site_with_no_game_on_offer_stays_so(upgrade):
    Ruleset.objects.update(listed=False)
    assert not any(one.listed for one in upgrade().values())


def test_a_site_in_use_migrates_to_the_release_and_back(transactional_db, rulesets, gather, person):
    gather("anne", ruleset="stars")
    anne, jack = person("anne"), person("jack")
    Challenge.objects.create(
        challenger=anne, opponent=jack, ruleset=rulesets["calza"], turn_seconds=30, expires=now()
    )
    Ticket.objects.create(user=anne, ruleset=rulesets["stars"])
    Ticket.objects.create(user=jack, any_game=True)
    before = rows()
    try:
        call_command("migrate", "games", "0013", verbosity=0)
        assert order() == RELEASED
    finally:
        call_command("migrate", verbosity=0)
    assert rows() == before
    assert Lobby.objects.get().rules == Ruleset.objects.get(slug="stars").rules
