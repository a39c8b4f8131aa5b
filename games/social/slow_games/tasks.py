from celery import shared_task

from games.models import Game
from games.social.slow_games.actions import bookmarks, reminders


@shared_task
def tell_of_turn(game_id: str) -> None:
    reminders.tell_of_turns(Game.objects.filter(pk=game_id))


@shared_task
def remind() -> None:
    reminders.tell_of_turns(Game.objects.all())
    reminders.warn_of_clocks()


@shared_task
def clean_up() -> None:
    bookmarks.forget_old_bookmarks()
