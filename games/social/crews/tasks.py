from celery import shared_task

from games.social.crews.actions import results


@shared_task
def count_games() -> None:
    results.count_games()
