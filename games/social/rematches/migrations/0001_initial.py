import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0013_slow_games"),
    ]

    operations = [
        migrations.CreateModel(
            name="Rematch",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="rematch",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                (
                    "offered_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                ("stances", models.JSONField(default=dict, editable=False)),
                ("cards", models.JSONField(default=dict, editable=False)),
                ("declines", models.JSONField(default=dict, editable=False)),
                (
                    "review_at",
                    models.DateTimeField(
                        blank=True, help_text="Empty if no offer stands.", null=True
                    ),
                ),
                (
                    "next_game",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "rematches",
            },
        ),
        migrations.CreateModel(
            name="Answer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "choice",
                    models.CharField(
                        choices=[
                            ("agreed", "Agreed"),
                            ("declined", "Declined"),
                            ("withdrew", "Withdrew"),
                            ("lapsed", "Lapsed"),
                        ],
                        max_length=10,
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("by_token", models.BooleanField(default=False)),
                ("page_closed_at", models.DateTimeField(blank=True, null=True)),
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rematch_answer",
                        to="games.seat",
                    ),
                ),
                (
                    "rematch",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="answers",
                        to="rematches.rematch",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="rematch",
            index=models.Index(
                condition=models.Q(("review_at__isnull", False)),
                fields=["review_at"],
                name="open_offers",
            ),
        ),
    ]
