from celery import shared_task

from games.social.friends.actions import parting


@shared_task
def clean_up() -> None:
    parting.forget_old()
