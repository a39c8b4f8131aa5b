from datetime import timedelta

from django.db import models

from games.models import Seat

STILL_LOOKING = timedelta(seconds=45)  # A page on screen says so every 20 seconds.


class Bookmark(models.Model):
    """How far one player has followed a slow game. Its numbers are lengths of the game's log."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="bookmark")
    read = models.PositiveIntegerField(default=0, help_text="They have been shown this much.")
    looked_at = models.DateTimeField(null=True, help_text="When it was last on their screen.")
    told = models.PositiveIntegerField(default=0, help_text="The last turn that they know of.")
    warned = models.PositiveIntegerField(default=0, help_text="The last whose clock ran low.")

    def __str__(self) -> str:
        return f"{self.seat} of {self.seat.game_id}"
