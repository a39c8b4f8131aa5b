from importlib import import_module

from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "games.training.puzzles"
    verbose_name = "Puzzles"

    def ready(self) -> None:
        import_module("games.training.puzzles.receivers")
