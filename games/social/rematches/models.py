from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models import Game, Seat


class Rematch(models.Model):
    """What came after a game. It begins with the first offer, and outlives the lobby."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="rematch")
    next_game = models.OneToOneField(Game, models.SET_NULL, null=True, blank=True, related_name="+")
    offered_at = models.DateTimeField(default=timezone.now, db_index=True)
    # By seat number. An offer runs out, and people go elsewhere, with no change to the lobby. So a
    # task compares these two with the present, to find what its players have yet to be told.
    stances = models.JSONField(default=dict, editable=False)
    cards = models.JSONField(default=dict, editable=False)
    # By seat number too: how many offers they have declined since they last agreed to one.
    declines = models.JSONField(default=dict, editable=False)
    review_at = models.DateTimeField(null=True, blank=True, help_text="Empty if no offer stands.")

    class Meta:
        verbose_name_plural = "rematches"
        indexes = [
            models.Index(
                fields=["review_at"], condition=Q(review_at__isnull=False), name="open_offers"
            )
        ]

    def __str__(self) -> str:
        return f"Rematch of {self.game_id}"


class Answer(models.Model):
    """A player's last word on a rematch. It is the seat's, so it follows a guest who logs in."""

    class Choice(models.TextChoices):
        AGREED = "agreed"
        DECLINED = "declined"
        WITHDREW = "withdrew"
        LAPSED = "lapsed"

    rematch = models.ForeignKey(Rematch, models.CASCADE, related_name="answers")
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="rematch_answer")
    choice = models.CharField(max_length=10, choices=Choice)
    at = models.DateTimeField(default=timezone.now)
    by_token = models.BooleanField(default=False)
    page_closed_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.seat} {self.choice}"
