from importlib import import_module

from django.apps import AppConfig


class CrewsConfig(AppConfig):
    name = "games.social.crews"
    verbose_name = "Crews"

    def ready(self) -> None:
        import_module("games.social.crews.receivers")
