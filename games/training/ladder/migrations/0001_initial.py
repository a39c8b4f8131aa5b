import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0003_portraits"),
        ("games", "0019_ladder_games"),
    ]

    operations = [
        migrations.CreateModel(
            name="Climber",
            fields=[
                ("mu", models.FloatField(default=25.0)),
                ("sigma", models.FloatField(default=8.333333333333334)),
                ("games", models.PositiveIntegerField(default=0)),
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Duel",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                (
                    "number",
                    models.PositiveIntegerField(
                        help_text="From 1, in the order that they were rated."
                    ),
                ),
                ("level", models.CharField(max_length=20, verbose_name="opponent")),
                ("won", models.BooleanField()),
                ("rating", models.IntegerField(verbose_name="rating afterwards")),
                ("rating_change", models.IntegerField()),
                ("ended_at", models.DateTimeField(db_index=True)),
                (
                    "climber",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="duels",
                        to="ladder.climber",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("climber", "number"), name="one_duel_of_a_number"
                    )
                ],
            },
        ),
    ]
