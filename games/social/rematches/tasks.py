from celery import shared_task

from games.social.rematches.actions import settling


@shared_task
def review_offers() -> None:
    settling.review_offers()
