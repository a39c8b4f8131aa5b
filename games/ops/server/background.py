"""What a web process runs beside its requests."""

from threading import Thread

from celery.beat import Service
from celery.worker import WorkController
from django.conf import settings

from config.celery import app, make_app
from games import heartbeat

# A worker for each queue, so that thinking bots never hold up the clock.
THREADS = {"celery": 4, "bots": 2}


def start_background_work() -> None:
    """Call it on the server's event loop, before any request."""
    heartbeat.start()
    if not settings.REDIS_URL:
        start_celery()


def start_celery() -> None:
    """Celery's workers and beat, as threads of this process."""
    app.loader.import_default_modules()
    for queue, threads in THREADS.items():
        # An app remembers which queues its worker takes, so each worker needs its own.
        worker = WorkController(app=make_app(), hostname=queue, queues=[queue], concurrency=threads)
        Thread(target=worker.start, name=f"worker-{queue}", daemon=True).start()
    beat = Service(app, scheduler_cls=app.conf.beat_scheduler)
    Thread(target=beat.start, name="beat", daemon=True).start()
