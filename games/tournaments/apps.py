from importlib import import_module

from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "games.tournaments"
    verbose_name = "Tournaments"

    def ready(self) -> None:
        import_module("games.tournaments.receivers")
