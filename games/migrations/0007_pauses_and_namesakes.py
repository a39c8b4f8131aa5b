from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_stored_reviews"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="seconds_left",
            field=models.FloatField(
                blank=True, help_text="On the clock, while the game is paused.", null=True
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="waits_for_host",
            field=models.BooleanField(
                default=False, help_text="It is paused, and only the host may resume it."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="name_number",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="The 2 of “Jack 2”, as it was in the lobby. 0 if it was not settled.",
            ),
        ),
    ]
