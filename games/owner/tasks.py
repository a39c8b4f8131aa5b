from celery import shared_task

from games.owner import actions


@shared_task
def update_figures() -> None:
    actions.store_past_days()
    actions.forget_old_waits()
