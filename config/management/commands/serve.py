import os
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import BaseCommand
from django.db import connection

from config.preparation import collect_static, migrate
from config.server.embedded import start_celery


class Command(BaseCommand):
    help = "Migrate, then run the site. With no REDIS_URL, also run Celery's worker and beat."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="Default: this computer only.")
        parser.add_argument("--port", type=int, default=8000, help="Default: 8000.")

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        migrate()
        collect_static()
        self.has_admin = get_user_model().objects.filter(is_superuser=True).exists()
        connection.close()
        if settings.ALLOWED_HOSTS == settings.LOCAL_HOSTS and host not in {
            "127.0.0.1",
            "localhost",
        }:
            settings.ALLOWED_HOSTS = ["*"]

        # The application reads the list of static files as it loads.
        from config.server.web import WebServer

        if not settings.REDIS_URL:
            start_celery()
        try:
            WebServer(host, port, self.announce).run()
        except Exception as error:
            self.stderr.write(str(error))
            os._exit(1)
        os._exit(0)

    def announce(self, port: int) -> None:
        self.stdout.write(f"Liar's Dice is at http://127.0.0.1:{port}/")
        self.stdout.flush()
