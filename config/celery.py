"""The Celery app, as in `celery -A config worker`."""

import os
import sys
from typing import Any

import django
import kombu
from celery import Celery, Task, signals
from celery.app.amqp import AMQP
from django.apps import apps
from django.conf import settings
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

BOTS_NICENESS = 10


@signals.celeryd_init.connect
def require_redis(**kwargs: Any) -> None:
    if not settings.REDIS_URL:
        sys.exit("A worker of its own needs REDIS_URL. Without that, `serve` runs the workers.")


@signals.celeryd_init.connect
def lower_bots_priority(options: dict[str, Any], **kwargs: Any) -> None:
    """When cores are short, a bot can think for longer, but a person's move should not wait."""
    if options.get("queues") == ["bots"] and hasattr(os, "nice"):
        os.nice(BOTS_NICENESS)


@signals.import_modules.connect
def set_up_django(**kwargs: Any) -> None:
    django.setup()


@signals.task_postrun.connect
def release_database_connection(task: "Task[Any, Any]", **kwargs: Any) -> None:
    if not task.request.is_eager:
        close_old_connections()


class NoBackoffConnection(kombu.Connection):
    """Tries Redis every second. Backing off would stop the clock long after an outage was over."""

    def ensure_connection(self, *args: Any, **kwargs: Any) -> Any:
        intervals: dict[str, Any] = {"interval_start": 1, "interval_step": 0, "interval_max": 1}
        return super().ensure_connection(*args, **intervals | kwargs)


class NoBackoffAMQP(AMQP):
    Connection = NoBackoffConnection


def ignore_celery_variables() -> None:
    """Celery puts these before our settings, so another app's would send our tasks its way."""
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        del os.environ[name]


def make_app() -> Celery:
    # Celery's Django fixup puts the current folder first on the import path, so a stray file
    # there could replace a library under any `liars-dice` command. It also loads every view into
    # each worker to run Django's checks. `set_up_django` and `release_database_connection` do
    # the part of its work that we need.
    app = Celery(
        "liars_dice",
        amqp=NoBackoffAMQP,
        fixups=[],
        set_as_current=False,
        task_cls="celery.contrib.django.task:DjangoTask",
    )
    app.config_from_object("django.conf:settings", namespace="CELERY")
    app.autodiscover_tasks(lambda: [config.name for config in apps.get_app_configs()])
    return app


ignore_celery_variables()
app = make_app()
app.set_default()
