import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.social.crews.models.crew


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0013_slow_games"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Crew",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=24)),
                (
                    "code",
                    models.CharField(
                        default=games.social.crews.models.crew.new_code, max_length=10, unique=True
                    ),
                ),
                (
                    "former_codes",
                    models.JSONField(
                        default=list,
                        editable=False,
                        help_text="The latest few, which still work for members.",
                    ),
                ),
                ("founded_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ruleset_slug", models.SlugField(db_index=False)),
                ("ruleset_name", models.CharField(max_length=60, verbose_name="ruleset")),
                (
                    "base_settings",
                    models.JSONField(help_text="The ruleset's, before any house rules."),
                ),
                ("settings", models.JSONField()),
                ("shake", models.BooleanField(default=False, verbose_name="shake to roll")),
                ("turn_seconds", models.PositiveIntegerField(verbose_name="turn clock")),
                ("size", models.PositiveSmallIntegerField(verbose_name="seats")),
                (
                    "named_by",
                    models.ForeignKey(
                        blank=True,
                        help_text="A report of the name is about this person.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="crews_named",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        help_text="Nobody, if only guests were left when the last owner went.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="crews_owned",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "removed",
                    models.ManyToManyField(
                        blank=True, related_name="crews_removed_from", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CrewLobby",
            fields=[
                (
                    "lobby",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="of_crew",
                        serialize=False,
                        to="games.lobby",
                    ),
                ),
                ("called_at", models.DateTimeField(blank=True, null=True)),
                (
                    "admits",
                    models.BooleanField(
                        default=True,
                        help_text="Whoever sits here may join the crew. A new link ends that.",
                    ),
                ),
                (
                    "crew",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="crews.crew",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Catch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("month", models.DateField(help_text="Its first day, in UTC.")),
                ("times", models.PositiveIntegerField(default=0)),
                (
                    "bidder",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "caller",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "crew",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="catches",
                        to="crews.crew",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "catches",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("crew", "month", "caller", "bidder"), name="one_catch_a_month"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="CrewGame",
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
                ("ended_at", models.DateTimeField()),
                (
                    "counted",
                    models.BooleanField(
                        default=False, help_text="It is in the scores and catches."
                    ),
                ),
                (
                    "crew",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="crews.crew",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["crew", "-ended_at"], name="crew_history"),
                    models.Index(
                        condition=models.Q(("counted", False)),
                        fields=["ended_at"],
                        name="games_to_count",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Holdout",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "lobby",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.lobby",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="crew_holdouts",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("lobby", "user"), name="one_holdout_each")
                ],
            },
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "crew",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="crews.crew",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="crew_memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "member",
                "ordering": ["joined_at", "pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("crew", "user"), name="once_in_a_crew")
                ],
            },
        ),
        migrations.CreateModel(
            name="MonthlyScore",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("month", models.DateField(help_text="Its first day, in UTC.")),
                ("games", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("rounds_bought", models.PositiveIntegerField(default=0)),
                (
                    "crew",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scores",
                        to="crews.crew",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="crew_scores",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("crew", "month", "user"), name="one_score_a_month"
                    )
                ],
            },
        ),
    ]
