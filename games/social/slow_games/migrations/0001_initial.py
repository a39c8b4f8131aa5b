import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0013_slow_games"),
    ]

    operations = [
        migrations.CreateModel(
            name="Bookmark",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="bookmark",
                        serialize=False,
                        to="games.seat",
                    ),
                ),
                (
                    "read",
                    models.PositiveIntegerField(
                        default=0, help_text="They have been shown this much."
                    ),
                ),
                (
                    "looked_at",
                    models.DateTimeField(help_text="When it was last on their screen.", null=True),
                ),
                (
                    "told",
                    models.PositiveIntegerField(
                        default=0, help_text="The last turn that they know of."
                    ),
                ),
                (
                    "warned",
                    models.PositiveIntegerField(
                        default=0, help_text="The last whose clock ran low."
                    ),
                ),
            ],
        ),
    ]
