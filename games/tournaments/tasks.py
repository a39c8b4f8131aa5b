from celery import shared_task

from games.tournaments.actions import clock


@shared_task
def sweep() -> None:
    clock.sweep()
