from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_any_game"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="clock_from",
            field=models.DateTimeField(
                blank=True,
                help_text="No turn's clock runs before this, while players arrive.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="time_up",
            field=models.BooleanField(
                db_default=False, default=False, help_text="The round in play is the last."
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="kind",
            field=models.CharField(
                choices=[
                    ("hosted", "Hosted"),
                    ("matched", "Quick match"),
                    ("practice", "Practice"),
                    ("one_phone", "One phone"),
                    ("challenge", "Challenge"),
                    ("crew", "Crew"),
                    ("tournament", "Tournament"),
                    ("contest", "Tournament with programs"),
                ],
                default="hosted",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="lobby",
            name="kind",
            field=models.CharField(
                choices=[
                    ("hosted", "Hosted"),
                    ("matched", "Quick match"),
                    ("practice", "Practice"),
                    ("one_phone", "One phone"),
                    ("challenge", "Challenge"),
                    ("crew", "Crew"),
                    ("tournament", "Tournament"),
                    ("contest", "Tournament with programs"),
                ],
                default="hosted",
                max_length=10,
            ),
        ),
    ]
