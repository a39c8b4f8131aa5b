from functools import cached_property
from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Refusal
from games.engine import Bid
from games.models import Seat
from games.review.puzzles import Offer, Puzzle


def code_of(offer: Offer) -> str:
    """How a choice is sent and stored: `3x5` for three 5s, or the name of a call."""
    choice = offer.choice
    return f"{choice.quantity}x{choice.face}" if isinstance(choice, Bid) else choice


class PuzzleSet(models.Model):
    packed = models.JSONField(editable=False)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        return [Puzzle.from_dict(packed) for packed in self.packed]


class AnswerSheet(models.Model):
    """Puzzles are answered in order, so each list has an item for every one so far."""

    choices = models.JSONField(default=list)
    scores = models.JSONField(default=list)

    class Meta:
        abstract = True

    @property
    def answered(self) -> int:
        return len(self.choices)

    @property
    def score(self) -> int:
        return sum(self.scores)

    def add_answer(self, puzzles: list[Puzzle], number: int, code: str) -> None:
        """To puzzle `number`, counting from 1. It saves nothing."""
        if number != self.answered + 1 or number > len(puzzles):
            raise Conflict(_("That is not your next puzzle."))
        offers = {code_of(offer): offer for offer in puzzles[number - 1].offers}
        if code not in offers:
            raise Refusal(_("Choose one of the moves that the puzzle offers."))
        self.choices.append(code)
        self.scores.append(offers[code].score)


class Day(PuzzleSet):
    """Everyone's puzzles for one date."""

    date = models.DateField(primary_key=True)

    def __str__(self) -> str:
        return str(self.date)


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def finished(self) -> Self:
        return self.exclude(finished_at=None)


class Attempt(AnswerSheet):
    """One player's answers on one date. It outlasts that date's puzzles."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="daily_attempts", db_index=False
    )
    date = models.DateField(db_index=True)
    begun_at = models.DateTimeField(help_text="When the first puzzle was shown.")
    finished_at = models.DateTimeField(null=True, blank=True)
    next_due = models.DateTimeField(
        null=True,
        blank=True,
        help_text="The end of the player's next day. Beginning another by then keeps the streak.",
    )
    streak = models.PositiveIntegerField(default=0, help_text="Days in a row, up to this one.")

    objects = AttemptQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "date"], name="one_attempt_a_day")]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"


class Retry(PuzzleSet, AnswerSheet):
    """The clear mistakes that one seat made in a game, as puzzles, and its player's answers."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")

    class Meta:
        verbose_name_plural = "retries"

    def __str__(self) -> str:
        return f"Retry {self.pk}"
