from celery import shared_task

from games.actions import clock, matchmaking, personal_data, presence
from games.failures import errors_logged


@shared_task
def sweep() -> None:
    clock.sweep()


@shared_task
def end_reveal(game_id: str) -> None:
    with errors_logged(f"game {game_id}"):
        clock.end_reveal(game_id)


@shared_task
def play_bot(game_id: str) -> None:
    with errors_logged(f"game {game_id}"):
        clock.play_bot(game_id)


@shared_task
def let_bots_interrupt(game_id: str, version: int) -> None:
    with errors_logged(f"game {game_id}"):
        clock.let_bots_interrupt(game_id, version)


@shared_task
def make_matches() -> None:
    matchmaking.make_matches()


@shared_task
def review_presence() -> None:
    presence.review_presence()


@shared_task
def clean_up() -> None:
    clock.end_forgotten_games()
    presence.review_slow_presence()
    personal_data.forget_old_rows()
    matchmaking.forget_old_tickets()
