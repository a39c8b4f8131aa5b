import secrets
import string
from enum import StrEnum
from typing import Any, Self

from django.conf import settings
from django.db import models
from django.db.models import Case, Q, When
from django.urls import reverse
from django.utils import timezone

from accounts.names import MAX_NAME_LENGTH
from accounts.portraits import MAX_PORTRAIT_LENGTH
from games.engine.dice import NO_MOVES
from games.engine.views import timestamp
from games.models.rating import RATED_MEETINGS, Pool, is_rated
from games.models.terms import NOT_SLOW, Terms

ID_LENGTH = 12  # Knowing an id grants viewing, so it must be beyond guessing.


def new_game_id() -> str:
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(ID_LENGTH))


class Due(models.TextChoices):
    """The one thing that happens at a game's deadline."""

    NOTHING = ""
    NEXT_ROUND = "next_round"
    BOT = "bot"
    TIMEOUT = "timeout"


class Remark(StrEnum):
    """What a game's players are told about it, which its moves do not show."""

    ENDED_BY_STAFF = "ended_by_staff"
    MET_TOO_OFTEN = "met_too_often"
    NO_ROUND_SETTLED = "no_round_settled"
    LAST_RATED = "last_rated"


class GameQuerySet(models.QuerySet["Game"]):
    def running(self) -> Self:
        return self.filter(status=Game.Status.RUNNING)

    def live(self) -> Self:
        """Running, and not slow."""
        return self.running().filter(NOT_SLOW)

    def slow(self) -> Self:
        """Running, and slow. Those always have a deadline."""
        return self.filter(slow_deadline__isnull=False)

    def ended(self) -> Self:
        """The only games whose log, state and seed may be shown."""
        return self.exclude(status=Game.Status.RUNNING)


class Game(Terms):
    class Status(models.TextChoices):
        RUNNING = "running"
        FINISHED = "finished"
        ABORTED = "aborted", "Called off"

    class Phase(models.TextChoices):
        ROLLING = "rolling"
        BIDDING = "bidding"
        REVEAL = "reveal"
        OVER = "over"

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_game_id)
    lobby = models.ForeignKey("Lobby", models.SET_NULL, null=True, related_name="games")
    pool = models.CharField(
        max_length=20, choices=Pool, blank=True, help_text="The rating that it counts for, if any."
    )
    meeting = models.PositiveSmallIntegerField(
        default=0,
        db_default=0,
        help_text="One more than the most rated games that two of its players had had together in "
        "24 hours. It is 0 for a game that could not have been rated anyway.",
    )
    started_at = models.DateTimeField(default=timezone.now, db_index=True)
    clock_from = models.DateTimeField(
        null=True, blank=True, help_text="No turn's clock runs before this, while players arrive."
    )
    ended_at = models.DateTimeField(null=True, blank=True)
    ended_by_staff = models.BooleanField(default=False, db_default=False)

    # What follows changes with every move. In a live game, none of it but `status` is in an index,
    # which lets Postgres update the row in place.
    status = models.CharField(max_length=10, choices=Status, default=Status.RUNNING)
    phase = models.CharField(max_length=10, choices=Phase, default=Phase.ROLLING)
    version = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField(null=True, blank=True)
    # An index on `deadline` would slow every live move. This copy changes only in slow games.
    slow_deadline = models.GeneratedField(
        expression=Case(When(~NOT_SLOW, then="deadline")),
        output_field=models.DateTimeField(null=True),
        db_persist=True,
    )
    due = models.CharField(max_length=10, choices=Due, blank=True)
    paused = models.BooleanField(default=False)
    seconds_left = models.FloatField(
        null=True, blank=True, help_text="On the clock, while the game is paused."
    )
    waits_for_host = models.BooleanField(
        default=False, help_text="It is paused, and only the host may resume it."
    )
    skipping = models.BooleanField(default=False, help_text="Bots are playing it out at once.")
    time_up = models.BooleanField(
        default=False, db_default=False, help_text="The round in play is the last."
    )
    ready = models.JSONField(
        default=list, help_text="The seats that have seen the reveal, or their dice on one phone."
    )
    spoken_call = models.JSONField(
        null=True,
        blank=True,
        help_text="Entered by a table that bids aloud, and not yet confirmed.",
    )

    # Caches: folding the log gives them back.
    state = models.JSONField(editable=False)
    trail = models.CharField(max_length=64, default=NO_MOVES, editable=False)
    log_length = models.PositiveIntegerField(default=0)
    last_move = models.JSONField(null=True, blank=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        indexes = [
            # SQLite prefers an index that it can search, even by a column that its condition fixes.
            models.Index(
                fields=["status", "lobby"],
                condition=Q(status="running") & NOT_SLOW,
                name="live_games",
            ),
            models.Index(
                fields=["slow_deadline"],
                condition=Q(slow_deadline__isnull=False),
                name="slow_deadlines",
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["lobby"], condition=Q(status="running"), name="one_running_game_in_a_lobby"
            )
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("replay", args=[self.id])

    @property
    def running(self) -> bool:
        return self.status == Game.Status.RUNNING

    @property
    def rated(self) -> bool:
        return bool(self.pool)

    @property
    def remarks(self) -> tuple[Remark, ...]:
        counted = self.status == Game.Status.FINISHED and is_rated(self.meeting)
        holds = {
            Remark.ENDED_BY_STAFF: self.ended_by_staff,
            Remark.MET_TOO_OFTEN: self.meeting > RATED_MEETINGS,
            Remark.NO_ROUND_SETTLED: counted and not self.state["reveal"],
            Remark.LAST_RATED: counted and self.meeting == RATED_MEETINGS,
        }
        return tuple(remark for remark in Remark if holds[remark])


class Seat(models.Model):
    """A user, a bot, or both while a bot stands in. With a `name`, someone on a user's phone."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seats", db_index=False
    )
    name = models.CharField(
        max_length=MAX_NAME_LENGTH, blank=True, help_text="Of someone on the user's phone."
    )
    name_number = models.PositiveSmallIntegerField(
        default=0, help_text="The 2 of “Jack 2”, as it was in the lobby. 0 if it was not settled."
    )
    portrait = models.CharField(
        max_length=MAX_PORTRAIT_LENGTH,
        blank=True,
        help_text="As it was in the lobby. Blank in older games, and for a deleted account.",
    )
    bot = models.CharField("bot level", max_length=20, blank=True)
    program = models.BooleanField(default=False, help_text="Plays by the API.")
    timeouts = models.PositiveSmallIntegerField("timeouts in a row", default=0)
    away = models.BooleanField(default=False)
    deserted = models.BooleanField(
        default=False, help_text="Forfeited on time, or had the game called off by not playing."
    )

    # Set as the game ends. The time is repeated here so that a history is one index scan.
    ended_at = models.DateTimeField(null=True, blank=True)
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    liar = models.BooleanField(default=False, help_text="Buys the round.")
    beat_captain = models.BooleanField(default=False, help_text="Won in person, ahead of one.")
    rating = models.IntegerField("rating afterwards", null=True, blank=True)
    rating_change = models.IntegerField(null=True, blank=True)
    tells = models.JSONField(null=True, blank=True, editable=False)

    class Meta:
        ordering = ["number"]
        indexes = [
            models.Index(fields=["user", "-ended_at"], name="history"),
            models.Index(
                fields=["user", "ended_at"], condition=Q(beat_captain=True), name="captain_wins"
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_seat_of_a_number"),
            models.UniqueConstraint(
                fields=["game", "user"], condition=Q(name=""), name="one_seat_in_a_game"
            ),
            models.CheckConstraint(condition=~Q(user=None, bot=""), name="seat_is_taken"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"


class MoveQuerySet(models.QuerySet["Move"]):
    def entries(self) -> list[dict[str, Any]]:
        """Their form in a record's log."""
        rows = self.values("type", "seat", "quantity", "face", "hands", "by", "at")
        return [
            {key: value for key, value in row.items() if value not in (None, "")}
            | {"at": timestamp(row["at"])}
            for row in rows
        ]


class Move(models.Model):
    """An entry in a game's append-only log, rolls included."""

    class By(models.TextChoices):
        PLAYER = "player"
        CLOCK = "clock"
        BOT = "bot"
        HOST = "host"

    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    type = models.CharField(max_length=5)
    seat = models.PositiveSmallIntegerField(null=True, help_text="Of a roll: who shook, if anyone.")
    quantity = models.PositiveSmallIntegerField(null=True)
    face = models.PositiveSmallIntegerField(null=True)
    hands = models.JSONField(null=True)
    by = models.CharField(max_length=6, choices=By, blank=True)
    at = models.DateTimeField()
    version = models.PositiveIntegerField(
        null=True, help_text="The game's, once this was saved. Empty in older games."
    )

    objects = MoveQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_move_of_a_number")
        ]

    def __str__(self) -> str:
        return f"Move {self.number}"
