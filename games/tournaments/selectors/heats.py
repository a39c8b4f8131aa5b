from games.models import Seat
from games.tournaments.models import Tournament


def running_game_of(user_id: int, tournament: Tournament) -> str | None:
    """Its id. Unlike the board, this knows at once that a game has ended."""
    seats = Seat.objects.filter(user=user_id, ended_at=None, game__heat__tournament=tournament)
    return seats.values_list("game_id", flat=True).first()
