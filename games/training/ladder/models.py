from django.conf import settings
from django.db import models

from games.models import Game
from games.models.rating import Skill


class Climber(Skill):
    """Someone who has finished a ladder game, and their rating against bots."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )


class Duel(models.Model):
    """A ladder game that was won or lost. Which rungs are open follows from these."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    climber = models.ForeignKey(Climber, models.CASCADE, related_name="duels", db_index=False)
    number = models.PositiveIntegerField(help_text="From 1, in the order that they were rated.")
    level = models.CharField("opponent", max_length=20)
    won = models.BooleanField()
    rating = models.IntegerField("rating afterwards")
    rating_change = models.IntegerField()
    ended_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["climber", "number"], name="one_duel_of_a_number")
        ]

    def __str__(self) -> str:
        return self.game_id
