"""Celery's workers and beat as threads of the web process, for a site with no Redis."""

from threading import Thread

from celery.beat import Service
from celery.worker import WorkController

from config.celery import app, make_app

# A worker for each queue, so that thinking bots never hold up the clock.
THREADS = {"celery": 4, "bots": 2}


def start_celery() -> None:
    app.loader.import_default_modules()
    for queue, threads in THREADS.items():
        # An app remembers which queues its worker takes, so each worker needs its own.
        worker = WorkController(app=make_app(), hostname=queue, queues=[queue], concurrency=threads)
        Thread(target=worker.start, name=f"worker-{queue}", daemon=True).start()
    beat = Service(app, scheduler_cls=app.conf.beat_scheduler)
    Thread(target=beat.start, name="beat", daemon=True).start()
