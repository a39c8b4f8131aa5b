from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from games.engine.clocks import SLOW
from games.models import Game, Ruleset
from games.models.game import ID_LENGTH, new_game_id
from games.models.terms import NOT_SLOW


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def open(self) -> Self:
        return self.filter(answer="", expires__gt=timezone.now())

    def live(self) -> Self:
        return self.filter(NOT_SLOW)

    def of(self, user_id: int) -> Self:
        return self.filter(Q(challenger=user_id) | Q(opponent=user_id))

    def shown_to(self, user_id: int) -> Self:
        return self.filter(Q(challenger=user_id) | Q(opponent=user_id, delivered=True))

    def with_names(self) -> Self:
        return self.select_related("challenger", "opponent", "ruleset")


class Challenge(models.Model):
    """An offer of one game."""

    class Answer(models.TextChoices):
        NONE = "", "None"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_game_id)
    challenger = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    opponent = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    ruleset = models.ForeignKey(Ruleset, models.CASCADE, related_name="+")
    turn_seconds = models.PositiveIntegerField("turn clock")
    dice = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="For each player, if not the ruleset's."
    )
    program = models.BooleanField(default=False, help_text="Sent by the API.")
    delivered = models.BooleanField(
        default=True,
        help_text="If not, a block or a preference stopped it, and the challenger is not told.",
    )
    sent = models.DateTimeField(default=timezone.now)
    expires = models.DateTimeField(db_index=True)
    answer = models.CharField(max_length=10, choices=Answer, blank=True)
    game = models.ForeignKey(Game, models.SET_NULL, null=True, blank=True, related_name="+")

    objects = ChallengeQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(condition=~Q(challenger=F("opponent")), name="no_self_challenge")
        ]

    def __str__(self) -> str:
        return f"Challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.pk])

    def other_than(self, user: User) -> User:
        return self.opponent if user.pk == self.challenger_id else self.challenger

    @property
    def is_open(self) -> bool:
        return not self.answer and self.expires > timezone.now()

    @property
    def slow(self) -> bool:
        return SLOW.allows(self.turn_seconds)

    @property
    def terms(self) -> dict[str, int | None]:
        return {"ruleset": self.ruleset_id, "turn_seconds": self.turn_seconds, "dice": self.dice}

    @property
    def table_path(self) -> str:
        """Where its game is, once it has been accepted."""
        return (self.game.lobby or self.game).get_absolute_url() if self.game else ""
