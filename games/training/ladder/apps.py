from importlib import import_module

from django.apps import AppConfig


class LadderConfig(AppConfig):
    name = "games.training.ladder"
    verbose_name = "Ladder"

    def ready(self) -> None:
        import_module("games.training.ladder.receivers")
