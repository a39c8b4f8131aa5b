import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.engine.dice
import games.models.lobby


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0018_tournament_games"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Tournament",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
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
                ("private", models.BooleanField(default=False)),
                ("ruleset_slug", models.SlugField(db_index=False)),
                ("ruleset_name", models.CharField(max_length=60, verbose_name="ruleset")),
                (
                    "base_settings",
                    models.JSONField(help_text="The ruleset's, before any house rules."),
                ),
                ("settings", models.JSONField()),
                ("shake", models.BooleanField(default=False, verbose_name="shake to roll")),
                ("turn_seconds", models.PositiveIntegerField(verbose_name="turn clock")),
                (
                    "seed",
                    models.CharField(
                        default=games.engine.dice.new_seed, editable=False, max_length=64
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                (
                    "format",
                    models.CharField(
                        choices=[("rounds", "Rounds"), ("knockout", "Knockout")],
                        default="rounds",
                        max_length=8,
                        verbose_name="format",
                    ),
                ),
                (
                    "table_size",
                    models.PositiveSmallIntegerField(
                        default=4,
                        validators=[
                            django.core.validators.MinValueValidator(2),
                            django.core.validators.MaxValueValidator(8),
                        ],
                        verbose_name="table size",
                    ),
                ),
                (
                    "rounds",
                    models.PositiveSmallIntegerField(
                        default=3,
                        help_text="A knockout has as many as it needs.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="rounds",
                    ),
                ),
                (
                    "final",
                    models.BooleanField(default=False, verbose_name="final table for the leaders"),
                ),
                (
                    "round_minutes",
                    models.PositiveSmallIntegerField(
                        default=15,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(120),
                        ],
                        verbose_name="minutes for a round",
                    ),
                ),
                (
                    "break_seconds",
                    models.PositiveSmallIntegerField(
                        default=60,
                        validators=[django.core.validators.MaxValueValidator(900)],
                        verbose_name="seconds between rounds",
                    ),
                ),
                ("programs", models.BooleanField(default=False, verbose_name="programs may enter")),
                (
                    "code",
                    models.CharField(
                        default=games.models.lobby.new_code, max_length=6, unique=True
                    ),
                ),
                (
                    "named_by_staff",
                    models.BooleanField(default=False, help_text="In place of the organiser's."),
                ),
                (
                    "weekly_start",
                    models.DateTimeField(
                        blank=True,
                        help_text="Which week's it is, even if its own start is moved.",
                        null=True,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "starts_at",
                    models.DateTimeField(
                        blank=True, help_text="Empty for a start by hand.", null=True
                    ),
                ),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("running", "Running"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="open",
                        max_length=9,
                    ),
                ),
                (
                    "round",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="The latest to be dealt."
                    ),
                ),
                ("on_break", models.BooleanField(default=False, help_text="Between two rounds.")),
                (
                    "paused",
                    models.BooleanField(
                        default=False, help_text="The next round waits to be resumed."
                    ),
                ),
                (
                    "deadline",
                    models.DateTimeField(
                        blank=True,
                        help_text="Of the start, the round, the break or the pause.",
                        null=True,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                (
                    "organiser",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="tournaments_organised",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Heat",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="heat",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("number", models.PositiveSmallIntegerField(verbose_name="table")),
                ("final", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[("playing", "Playing"), ("scored", "Scored"), ("void", "Void")],
                        default="playing",
                        max_length=7,
                    ),
                ),
                (
                    "cut_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="Once time is called, when its last hand is cut short.",
                        null=True,
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="heats",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "verbose_name": "table",
                "ordering": ["round", "number"],
            },
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("program", models.BooleanField(default=False, help_text="Came by the API.")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("in", "Playing"),
                            ("sitting_out", "Sitting one out"),
                            ("absent", "Away"),
                            ("out", "Knocked out"),
                            ("left", "Left"),
                            ("removed", "Removed"),
                        ],
                        default="in",
                        max_length=11,
                    ),
                ),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("won", models.BooleanField(default=False)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Weekly",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                (
                    "format",
                    models.CharField(
                        choices=[("rounds", "Rounds"), ("knockout", "Knockout")],
                        default="rounds",
                        max_length=8,
                        verbose_name="format",
                    ),
                ),
                (
                    "table_size",
                    models.PositiveSmallIntegerField(
                        default=4,
                        validators=[
                            django.core.validators.MinValueValidator(2),
                            django.core.validators.MaxValueValidator(8),
                        ],
                        verbose_name="table size",
                    ),
                ),
                (
                    "rounds",
                    models.PositiveSmallIntegerField(
                        default=3,
                        help_text="A knockout has as many as it needs.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="rounds",
                    ),
                ),
                (
                    "final",
                    models.BooleanField(default=False, verbose_name="final table for the leaders"),
                ),
                (
                    "round_minutes",
                    models.PositiveSmallIntegerField(
                        default=15,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(120),
                        ],
                        verbose_name="minutes for a round",
                    ),
                ),
                (
                    "break_seconds",
                    models.PositiveSmallIntegerField(
                        default=60,
                        validators=[django.core.validators.MaxValueValidator(900)],
                        verbose_name="seconds between rounds",
                    ),
                ),
                ("programs", models.BooleanField(default=False, verbose_name="programs may enter")),
                (
                    "turn_seconds",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="In seconds. Left empty, it is the ruleset's.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(5),
                            django.core.validators.MaxValueValidator(600),
                        ],
                        verbose_name="turn clock",
                    ),
                ),
                (
                    "listed",
                    models.BooleanField(
                        default=True,
                        help_text="Shown to everyone. Otherwise, players need each week's link.",
                    ),
                ),
                (
                    "weekday",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (0, "Monday"),
                            (1, "Tuesday"),
                            (2, "Wednesday"),
                            (3, "Thursday"),
                            (4, "Friday"),
                            (5, "Saturday"),
                            (6, "Sunday"),
                        ]
                    ),
                ),
                (
                    "time",
                    models.TimeField(help_text="On the clock in its time zone, summer and winter."),
                ),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                (
                    "active",
                    models.BooleanField(
                        default=True,
                        help_text="Clear this to open no more. One that is already open is still played.",
                        verbose_name="on",
                    ),
                ),
                (
                    "ruleset",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="weeklies",
                        to="games.ruleset",
                    ),
                ),
            ],
            options={
                "verbose_name": "weekly tournament",
            },
        ),
        migrations.AddField(
            model_name="tournament",
            name="weekly",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="tournaments",
                to="tournaments.weekly",
            ),
        ),
        migrations.CreateModel(
            name="Placing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("seat", models.PositiveSmallIntegerField(default=0)),
                (
                    "place",
                    models.PositiveSmallIntegerField(
                        help_text="Empty until it is scored.", null=True
                    ),
                ),
                (
                    "missed",
                    models.BooleanField(
                        default=False, help_text="They were set aside as away for it."
                    ),
                ),
                (
                    "goes_on",
                    models.BooleanField(default=False, help_text="To a knockout's next round."),
                ),
                (
                    "entrant",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="placings",
                        to="tournaments.entrant",
                    ),
                ),
                (
                    "heat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="placings",
                        to="tournaments.heat",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("entrant", "round"), name="one_seat_in_a_round")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="heat",
            index=models.Index(
                condition=models.Q(("status", "playing")), fields=["status"], name="heats_in_play"
            ),
        ),
        migrations.AddConstraint(
            model_name="heat",
            constraint=models.UniqueConstraint(
                fields=("tournament", "round", "number"), name="one_heat_at_a_table"
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(
                fields=("tournament", "user"), name="once_in_a_tournament"
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("deadline__isnull", False)),
                fields=["deadline"],
                name="tournaments_due",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(fields=["ended_at"], name="tournaments_by_end"),
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.UniqueConstraint(
                fields=("weekly", "weekly_start"), name="once_a_week"
            ),
        ),
    ]
