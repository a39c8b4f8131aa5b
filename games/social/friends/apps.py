from importlib import import_module

from django.apps import AppConfig


class FriendsConfig(AppConfig):
    name = "games.social.friends"
    verbose_name = "Friends"

    def ready(self) -> None:
        import_module("games.social.friends.receivers")
