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
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="ticket",
            name="bot",
            field=models.CharField(
                blank=True,
                db_default="",
                help_text="The level to play after reading.",
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="ticket",
            name="held_until",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="ticket",
            name="party",
            field=models.UUIDField(
                blank=True,
                help_text="Shared by those who are held while one of them reads.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="ticket",
            name="reading_until",
            field=models.DateTimeField(
                blank=True, help_text="Empty until the rules have been shown.", null=True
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
