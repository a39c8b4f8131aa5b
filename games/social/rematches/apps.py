from importlib import import_module

from django.apps import AppConfig


class RematchesConfig(AppConfig):
    name = "games.social.rematches"
    verbose_name = "Rematches"

    def ready(self) -> None:
        import_module("games.social.rematches.receivers")
