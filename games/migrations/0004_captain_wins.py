from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_past_wins(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    seats = apps.get_model("games", "Seat").objects.using(schema_editor.connection.alias)
    beaten = seats.filter(game=models.OuterRef("game"), bot="captain", user=None, place__gt=1)
    seats.filter(models.Exists(beaten), place=1, bot="", program=False).update(beat_captain=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0003_tickets")]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="beat_captain",
            field=models.BooleanField(default=False, help_text="Won in person, ahead of one."),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("beat_captain", True)),
                fields=["user", "ended_at"],
                name="captain_wins",
            ),
        ),
        migrations.RunPython(mark_past_wins, migrations.RunPython.noop),
    ]
