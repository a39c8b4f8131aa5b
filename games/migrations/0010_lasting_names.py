from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

PRESETS = ["pirate", "pirate-wild", "pirate-sum", "snyd", "classic", "dudo", "spot-on"]


def mark_once_listed(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """An unlisted ruleset was retired, and is no trial, if it has been played without staff."""
    alias = schema_editor.connection.alias
    rulesets = apps.get_model("games", "Ruleset").objects.using(alias)
    games = apps.get_model("games", "Game").objects.using(alias)
    lobbies = apps.get_model("games", "Lobby").objects.using(alias)
    played = games.exclude(seats__user__is_staff=True).values("ruleset_slug")
    hosted = lobbies.filter(host__is_staff=False).values("ruleset_slug")
    known = models.Q(slug__in=PRESETS) | models.Q(slug__in=played) | models.Q(slug__in=hosted)
    rulesets.filter(models.Q(listed=True) | known).update(was_listed=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_names_in_reports"),
    ]

    operations = [
        migrations.AddField(
            model_name="lobby",
            name="name_numbers",
            field=models.JSONField(default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="member",
            name="name_number",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="The 2 of “Jack 2”, or 1 for a plain name. 0 until it is settled.",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="former_slugs",
            field=models.TextField(
                blank=True,
                help_text="These lead here too, with spaces between them. A new slug adds the old one.",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="was_listed",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.RunPython(mark_once_listed, migrations.RunPython.noop),
    ]
