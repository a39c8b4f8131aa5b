"""The Celery app, as in `celery -A config worker`."""

import os
from typing import Any

import django
from celery import Celery, Task, signals
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")


@signals.import_modules.connect
def set_up_django(**kwargs: Any) -> None:
    django.setup()


@signals.task_postrun.connect
def return_connection(task: "Task[Any, Any]", **kwargs: Any) -> None:
    if not task.request.is_eager:
        close_old_connections()


def make_app() -> Celery:
    # Celery's own Django fixup closes the whole connection pool after each task of a prefork
    # worker, and puts the current directory on the import path. The two receivers above replace it.
    app = Celery(
        "liars_dice",
        fixups=[],
        set_as_current=False,
        task_cls="celery.contrib.django.task:DjangoTask",
    )
    app.config_from_object("django.conf:settings", namespace="CELERY")
    app.autodiscover_tasks(["accounts", "games"])
    return app


app = make_app()
app.set_default()
