from celery import shared_task

from games.social import actions


@shared_task
def clean_up() -> None:
    actions.forget_old_knocks()
