from celery import shared_task

from games.tournaments.actions import cleanup, clock, ushering, weekly


@shared_task
def sweep() -> None:
    clock.sweep()


@shared_task
def clean_up() -> None:
    cleanup.forget_cancelled()


@shared_task
def open_weeklies() -> None:
    weekly.open_all_due()


@shared_task
def push_tables(tournament_id: int, number: int) -> None:
    ushering.push_tables(tournament_id, number)
