from importlib import import_module

from django.apps import AppConfig


class OwnerConfig(AppConfig):
    name = "games.owner"
    verbose_name = "Site"

    def ready(self) -> None:
        import_module("games.owner.receivers")
