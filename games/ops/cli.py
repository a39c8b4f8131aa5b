"""The `liars-dice` command, which is also `manage.py`."""

import os
import sys
from importlib import import_module

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line
from django.db import DatabaseError

from games.ops.preparation import migrate

# These need the tables, and people run them before their first `serve` has made any.
MIGRATE_FIRST = {"changepassword", "createsuperuser", "token"}
INTERRUPTED = 130


def main() -> None:
    if sys.argv[1:2] == ["runserver"] and not os.environ.get("DEBUG", "").strip():
        os.environ["DEBUG"] = "on"
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings"))
        if MIGRATE_FIRST.intersection(sys.argv[1:2]) and not {"-h", "--help"} & {*sys.argv}:
            django.setup()
            migrate()
        execute_from_command_line()
    except (CommandError, ImproperlyConfigured) as error:
        sys.exit(str(error))
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"Cannot use the database: {error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
