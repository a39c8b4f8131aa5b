from importlib import import_module

from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "accounts.notifications"
    verbose_name = "Notifications"

    def ready(self) -> None:
        import_module("accounts.notifications.receivers")
