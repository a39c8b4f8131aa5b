from importlib import import_module

from django.apps import AppConfig


class SlowGamesConfig(AppConfig):
    name = "games.social.slow_games"
    verbose_name = "Slow games"

    def ready(self) -> None:
        import_module("games.social.slow_games.receivers")
