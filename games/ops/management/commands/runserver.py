import os
from functools import partial
from typing import Any

from daphne.management.commands import runserver as daphne_runserver
from django.conf import settings
from django.core.management import CommandParser
from django.core.management.commands import runserver as django_runserver
from django.db import connection

from games.ops.data_dir import serving
from games.ops.preparation import collect_static, migrate
from games.ops.server.open_files import raise_open_file_limit
from games.ops.server.web import CannotListen, WebServer


class Command(daphne_runserver.Command):  # type: ignore[misc]
    """Listing `daphne` in INSTALLED_APPS would make every command and worker import Twisted."""

    help = "Migrates, then runs the site for development, and restarts it when the code changes."

    def add_arguments(self, parser: CommandParser) -> None:
        # Without Daphne's options, since limits and static files are handled as under `serve`.
        django_runserver.Command.add_arguments(self, parser)
        parser.set_defaults(use_asgi=True, use_static_handler=False)

    def run(self, **options: Any) -> None:
        status = 0
        try:
            super().run(**options)
        except SystemExit as stop:  # This is how the reloader asks for a restart.
            status = int(stop.code or 0)
        self.stdout.flush()
        os._exit(status)  # Celery's threads would go on working while Python shuts down.

    def inner_run(self, *args: Any, **options: Any) -> None:
        # Imported here so that the reloader outlives a mistake in the game's code.
        from games.ops.server.background import start_background_work

        raise_open_file_limit()
        self.check()  # Do not migrate with broken models.
        migrate()
        connection.close()
        if not settings.DEBUG:
            collect_static()
        self.server_cls = partial(WebServer, on_ready=lambda port: start_background_work())
        with serving(settings.DATA_DIR):
            try:
                super().inner_run(*args, **options)
            except CannotListen as error:
                self.stderr.write(f"Cannot listen on port {self.port} of {self.addr}: {error}.")
                os._exit(1)  # `sys.exit` would end only this thread.
