"""The migration that adds four presets, on sites whose admins have been busy."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.utils.timezone import now

from games.engine.presets import LINES
from games.models import Lobby, Ruleset, Ticket
from games.social.friends.models import Challenge

MIGRATION = import_module("games.migrations.0016_world_presets")
RELEASED = ["pirate", "pirate-wild", "pirate-sum", "snyd", "classic", "dudo", "spot-on"]
ADDED = ["chui-niu", "stars", "taenkeboks", "calza"]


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
    """The test starts with the released presets. Upgrading also goes back and forwards again."""
    Ruleset.objects.all().delete()
    run(import_module("games.migrations.0002_presets").add_presets)

    def upgrade():
        before = order()
        run(MIGRATION.add_presets)
        upgraded = rows()
        run(MIGRATION.remove_presets)
        assert order() == before
        run(MIGRATION.add_presets)
        assert rows() == upgraded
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


def test_a_deleted_rulesets_lobby_is_not_taken_for_a_presets(upgrade, gather):
    ours = own("calza")
    gather("anne", ruleset="calza")
    ours.delete()
    assert upgrade().keys() & {"calza", "calza-2"} == {"calza-2"}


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
    "choice",
    [
        lambda: edit("dudo", position=1),
        lambda: edit("pirate", position=32767),
        lambda: own(position=25),
        lambda: own(position=10),
        lambda: edit("pirate", listed=False),
        lambda: (Ruleset.objects.update(listed=False), own()),
        lambda: (Ruleset.objects.all().delete(), own(position=500)),
    ],
    ids=["moved", "last", "between", "tied", "leader retired", "all retired", "all deleted"],
)
def test_an_order_or_a_leader_that_an_admin_chose_is_kept(upgrade, choice):
    choice()
    before = dict(Ruleset.objects.values_list("slug", "position"))
    leader = Ruleset.objects.filter(listed=True).first()
    after = upgrade()
    assert {slug: after[slug].position for slug in before} == before
    assert all(after[slug].position >= max(before.values()) for slug in ADDED)
    assert Ruleset.objects.filter(listed=True).first() == leader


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
