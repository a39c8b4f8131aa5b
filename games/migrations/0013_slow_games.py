from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_portraits"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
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
                ],
                default="hosted",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="turn_seconds",
            field=models.PositiveIntegerField(verbose_name="turn clock"),
        ),
        migrations.AlterField(
            model_name="lobby",
            name="closed_at",
            field=models.DateTimeField(blank=True, null=True),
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
                ],
                default="hosted",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="lobby",
            name="turn_seconds",
            field=models.PositiveIntegerField(verbose_name="turn clock"),
        ),
        # Postgres cannot widen a column once a generated one reads it.
        migrations.AddField(
            model_name="game",
            name="slow_deadline",
            field=models.GeneratedField(
                db_persist=True,
                expression=models.Case(
                    models.When(
                        models.Q(("turn_seconds__lte", 600), _negated=True), then="deadline"
                    )
                ),
                output_field=models.DateTimeField(null=True),
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("status", "running"), ("turn_seconds__lte", 600)),
                fields=["status", "lobby"],
                name="live_games",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("slow_deadline__isnull", False)),
                fields=["slow_deadline"],
                name="slow_deadlines",
            ),
        ),
        migrations.AddIndex(
            model_name="lobby",
            index=models.Index(
                condition=models.Q(("closed_at", None), ("turn_seconds__lte", 600)),
                fields=["closed_at"],
                name="live_lobbies",
            ),
        ),
        migrations.AddIndex(
            model_name="lobby",
            index=models.Index(
                condition=models.Q(
                    ("closed_at", None),
                    ("private", False),
                    models.Q(("turn_seconds__lte", 600), ("game", None), _connector="OR"),
                ),
                fields=["closed_at"],
                name="lobbies_on_offer",
            ),
        ),
        migrations.AddIndex(
            model_name="lobby",
            index=models.Index(
                condition=models.Q(("closed_at__isnull", False)),
                fields=["closed_at"],
                name="closed_lobbies",
            ),
        ),
    ]
