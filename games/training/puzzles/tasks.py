from celery import shared_task

from games.failures import errors_logged
from games.training.puzzles.actions import days, retries


@shared_task
def make_next_day() -> None:
    with errors_logged("the daily puzzles"):
        days.make_next_day()


@shared_task
def clean_up() -> None:
    days.forget_old_days()
    retries.forget_old_retries()
