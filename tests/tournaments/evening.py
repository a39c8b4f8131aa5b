"""Runs a stored tournament through the real actions."""

import time_machine
from django.utils import timezone

from games.tournaments.actions import clock, entering, organising, setting_up
from games.tournaments.models import Tournament
from games.tournaments.selectors.board import load_board
from tests.playing import Playing


class Evening:
    def __init__(self, tournament):
        self.pk, self.code, self.organiser = tournament.pk, tournament.code, tournament.organiser

    @classmethod
    def open(cls, organiser, ruleset, players=(), **options):
        options = {"name": "Friday at the Anchor", "house_rules": {"dice": 1}} | options
        tournament = setting_up.open_tournament(organiser, ruleset, **options)
        Tournament.objects.filter(pk=tournament.pk).update(seed="5eed" * 16)
        for player in players:
            entering.join(tournament, player)
        return cls(tournament)

    @property
    def tournament(self):
        return Tournament.objects.get(pk=self.pk)

    @property
    def board(self):
        return load_board(self.tournament)

    @property
    def games(self):
        """Of the latest round."""
        return [Playing(heat.game_id) for heat in self.board.latest_heats]

    @property
    def tables(self):
        """The latest round's names, in seat order."""
        return [[chair.player.name for chair in heat.chairs] for heat in self.board.latest_heats]

    @property
    def standings(self):
        return [(row.place, row.player.name, row.points) for row in self.board.standings]

    def entrant(self, name):
        return self.tournament.entrants.get(user__username=name)

    def start(self):
        organising.start(self.tournament, self.organiser)
        return self

    def settle(self, game, key=str):
        """Ends a game in the order of its players' names: all but the first resign, last first."""
        names = [controller.name for controller in game.table.controllers]
        for name in sorted(names, key=key)[:0:-1]:
            if not game.table.over and game.table.state.dice[names.index(name)]:
                game.move("leave", names.index(name))
        return self

    def play_round(self, key=str):
        """Settles and scores every game. With no break, that also deals the next round."""
        for game in self.games:
            self.settle(game, key)
        clock.sweep()
        return self

    def meet_deadline(self):
        """Does at once whatever is due next: the start, time, or the end of a break."""
        with time_machine.travel(max(self.tournament.deadline, timezone.now()), tick=False):
            clock.sweep()
        return self

    def play_out(self, key=str):
        while not (tournament := self.tournament).over:
            self.meet_deadline() if tournament.on_break else self.play_round(key)
        return self
