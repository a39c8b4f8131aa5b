"""Plays ladder games to a chosen result."""

from games.actions import turns
from games.actions.change import change_game
from games.bots import LEVELS
from games.engine import Leave
from games.training.ladder.actions.starting import start_duel
from games.training.ladder.models import Duel
from tests.playing import Playing

FIRST, SECOND, THIRD, *_, TOP = LEVELS


class Duelling(Playing):
    @property
    def seat(self):
        return self.table.seats_of_people()[0]

    def win(self):
        """The bot gives up, which none does by itself."""
        bot = 1 - self.seat
        change_game(self.id, lambda table: turns.play(table, Leave(bot), "bot"))
        return self

    def resign(self):
        return self.move("leave", self.seat)


def duel(user, level=FIRST):
    return Duelling(start_duel(user, level).game_id)


def beat(user, rungs):
    """The lowest so many, in turn. Gives the last game."""
    return [duel(user, level).win() for level in list(LEVELS)[:rungs]][-1]


def results(user):
    duels = Duel.objects.filter(climber=user.pk).order_by("number")
    return list(duels.values_list("level", "won"))
