from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection

from games.models import Ruleset


def test_a_stored_unlisted_ruleset_is_retired_unless_only_staff_have_had_it(
    gather, sit_down, person
):
    added_later = ["calza", "stars", "chui-niu", "taenkeboks"]
    Ruleset.objects.filter(slug__in=added_later).delete()
    for slug in ("hosted", "played", "tried", "new"):
        Ruleset.objects.create(name=slug, slug=slug)
    gather("anne", ruleset="hosted")
    sit_down(ruleset="played").play_out().lobby.delete()
    sit_down(person("admin", is_staff=True), "anne", ruleset="tried")
    Ruleset.objects.update(listed=False, was_listed=False)
    migration = import_module("games.migrations.0010_lasting_names")
    migration.mark_once_listed(apps, SimpleNamespace(connection=connection))
    assert [one.slug for one in Ruleset.objects.all() if not one.retired] == ["new", "tried"]
