"""What is written when a game ends: its status, and each seat's place and rating."""

from datetime import datetime

from games.actions.ratings import rate
from games.engine import Table
from games.models import Game, Seat


def record_result(table: Table, now: datetime) -> Table:
    """Call it in the transaction that saves the last table. Returns that with rating changes."""
    state = table.state
    status = Game.Status.FINISHED if state.over else Game.Status.ABORTED
    Game.objects.filter(pk=table.id).update(status=status, ended_at=now)
    ratings = rate(table) if table.pool else {}
    for number, place in enumerate(state.places):
        rating, change = ratings.get(number, (None, None))
        Seat.objects.filter(game_id=table.id, number=number).update(
            ended_at=now,
            place=place if state.over else None,
            liar=number in state.buyers,
            beat_captain=_beat_captain(table, number),
            rating=rating,
            rating_change=change,
        )
        table = table.with_controller(number, rating_change=change)
    return table


def _beat_captain(table: Table, seat: int) -> bool:
    """First place ahead of a Captain, and not by a program, a stand-in or a shared phone."""
    winner, places = table.controllers[seat], table.state.places
    if not table.state.over or places[seat] != 1 or winner.bot or winner.program or table.one_phone:
        return False
    return any(
        other.bot == "captain" and other.user_id is None and place != 1
        for other, place in zip(table.controllers, places, strict=True)
    )
