import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def drop_tickets_for_any_game(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    tickets = apps.get_model("games", "Ticket").objects.using(schema_editor.connection.alias)
    tickets.filter(any_game=True).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0016_world_presets"),
    ]

    operations = [
        migrations.AddField(
            model_name="ticket",
            name="any_game",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="The queue chooses its ruleset, and may change it.",
            ),
        ),
        migrations.AddField(
            model_name="ticket",
            name="bot",
            field=models.CharField(
                blank=True,
                db_default="",
                help_text="The level, if its owner asked for bots and must first read the rules.",
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="ticket",
            name="held",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="It has a table with other people, which starts once all have read the rules.",
            ),
        ),
        migrations.AddField(
            model_name="ticket",
            name="reading_until",
            field=models.DateTimeField(
                blank=True,
                help_text="When its owner's time to read the rules ends. Empty until they are shown.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="ticket",
            name="ruleset",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                help_text="Empty until a game is found for someone who takes any.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.ruleset",
            ),
        ),
        migrations.RunPython(migrations.RunPython.noop, drop_tickets_for_any_game),
    ]
