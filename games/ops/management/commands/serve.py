import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import BaseCommand, CommandError
from django.db import connection

from games.ops.data_dir import is_served, serving
from games.ops.preparation import collect_static, migrate
from games.ops.server import greeting
from games.ops.server.addresses import (
    allowed_hosts,
    bracketed,
    is_this_computer_only,
    network_addresses,
    url_of,
)
from games.ops.server.background import start_background_work
from games.ops.server.certificate import certificate_for
from games.ops.server.open_files import raise_open_file_limit
from games.ops.server.web import CannotListen, WebServer, endpoint


def port_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def host_name(text: str) -> str:
    return text.strip().strip("[]")


class Command(BaseCommand):
    help = "Migrates, then runs the site. With no REDIS_URL, also runs Celery's workers and beat."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--host", type=host_name, help="the address to listen on (default: 127.0.0.1)")
        add("--port", type=port_number, default=8000, help="default: 8000; 0 takes any free port")
        add("--lan", action="store_true", help="let phones on this network join, by a QR code")
        add("--https", action="store_true", help="use a self-signed certificate, for shaking")

    def handle(self, *, host: str, port: int, lan: bool, https: bool, **options: Any) -> None:
        self.host = host or ("0.0.0.0" if lan else "127.0.0.1")
        self.https = https
        self.lan_addresses = network_addresses(self.host) if lan else []
        if lan and not self.lan_addresses:
            raise CommandError("This computer is on no network. Connect it, or leave out --lan.")
        raise_open_file_limit()
        self.allow_hosts()
        migrate()
        collect_static()
        self.has_admin = get_user_model().objects.filter(is_superuser=True).exists()
        connection.close()
        if is_served(settings.DATA_DIR) and not settings.REDIS_URL:
            self.stderr.write(f"Another server is using this DATA_DIR. {greeting.NEEDS_REDIS}")
        with serving(settings.DATA_DIR):
            self.serve(port)
        self.exit_at_once()

    def allow_hosts(self) -> None:
        names = [*map(bracketed, self.lan_addresses)]
        if not settings.LISTED_HOSTS:
            names += allowed_hosts(self.host, sends_mail=settings.SENDS_MAIL)
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *names]

    def serve(self, port: int) -> None:
        # The application reads the list of collected static files as it is imported.
        from config.asgi import application

        def begin(port: int) -> None:
            start_background_work()
            self.greet(port)

        names = ["localhost", "127.0.0.1", "::1", *network_addresses(self.host)]
        certificate = certificate_for(names, settings.DATA_DIR) if self.https else None
        try:
            WebServer(application, begin, endpoints=[endpoint(self.host, port, certificate)]).run()
        except CannotListen as error:
            raise CommandError(
                f"Cannot listen on port {port} of {self.host}: {error}. "
                "Try another --port or --host."
            ) from error

    def greet(self, port: int) -> None:
        parts = [f"Liar's Dice is at {url_of(self.host, port, https=self.https)}/"]
        if urls := [url_of(address, port, https=self.https) for address in self.lan_addresses]:
            settings.LAN_URL = urls[0]
            parts.append(greeting.invitation(urls, sys.stdout.encoding))
        elif is_this_computer_only(self.host) and not settings.LISTED_HOSTS:
            parts.append(greeting.ONLY_HERE)
        if self.https or urls:
            parts.append(greeting.SELF_SIGNED if self.https else greeting.NO_SHAKING)
        if settings.SECURE_SSL_REDIRECT and not (self.https or settings.TRUSTED_PROXIES):
            parts.append(greeting.NEEDS_TRUSTED_PROXY)
        if settings.REDIS_URL and not settings.COMPOSE_SERVICE:
            parts.append(greeting.needs_workers())
        if settings.DATABASE_URL and not settings.REDIS_URL:
            parts.append(greeting.NEEDS_REDIS)
        if not self.has_admin:
            parts.append(greeting.first_admin())
        self.stdout.write("\n\n".join(parts))
        self.stdout.flush()

    def exit_at_once(self) -> None:
        if connection.vendor == "sqlite":
            # Empty the write-ahead log into db.sqlite3, since people copy only that file.
            with connection.cursor() as cursor:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        os._exit(0)  # Python would wait for the workers' threads, which hold nothing unsaved.
