"""The Celery app, as in `celery -A config worker`."""

import os
import sys
from typing import Any

import django
import kombu
from celery import Celery, Task, signals
from celery.app.amqp import AMQP
from django.conf import settings
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

BOTS_NICENESS = 10


@signals.celeryd_init.connect
def insist_on_redis(**kwargs: Any) -> None:
    if not settings.REDIS_URL:
        sys.exit("A worker of its own needs REDIS_URL. Without that, `serve` runs the workers.")


@signals.celeryd_init.connect
def put_bots_last(options: dict[str, Any], **kwargs: Any) -> None:
    """When cores are short, a bot can think for longer, but a person's move should not wait."""
    if options.get("queues") == ["bots"] and hasattr(os, "nice"):
        os.nice(BOTS_NICENESS)


@signals.import_modules.connect
def set_up_django(**kwargs: Any) -> None:
    django.setup()


@signals.task_postrun.connect
def return_connection(task: "Task[Any, Any]", **kwargs: Any) -> None:
    if not task.request.is_eager:
        close_old_connections()


class SteadyConnection(kombu.Connection):
    """Tries Redis every second. Backing off would stop the clock long after an outage was over."""

    def ensure_connection(self, *args: Any, **kwargs: Any) -> Any:
        steady: dict[str, Any] = {"interval_start": 1, "interval_step": 0, "interval_max": 1}
        return super().ensure_connection(*args, **steady | kwargs)


class Broker(AMQP):
    Connection = SteadyConnection


def make_app() -> Celery:
    # Celery's own Django fixup closes the whole connection pool after each task of a prefork
    # worker, and puts the current directory on the import path. Our own receivers replace it.
    app = Celery(
        "liars_dice",
        amqp=Broker,
        fixups=[],
        set_as_current=False,
        task_cls="celery.contrib.django.task:DjangoTask",
    )
    app.config_from_object("django.conf:settings", namespace="CELERY")
    app.autodiscover_tasks(["accounts", "games"])
    return app


app = make_app()
app.set_default()
