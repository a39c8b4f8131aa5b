from celery import shared_task

from accounts import actions


@shared_task
def clean_up() -> None:
    actions.clean_up()
