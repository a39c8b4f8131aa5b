from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import Move, Seat
from games.tournaments.models import Format, Heat, Placing, Tournament


def running_game_of(user_id: int, tournament: Tournament) -> str | None:
    """Its id. Unlike the board, this knows at once that a game has ended."""
    seats = Seat.objects.filter(user=user_id, ended_at=None, game__heat__tournament=tournament)
    return seats.values_list("game_id", flat=True).first()


def newly_missed() -> QuerySet[Placing]:
    """Of players who forfeited on time, or left every turn of a whole game to the clock."""
    own_moves = Move.objects.filter(game=OuterRef("game"), seat=OuterRef("number"), by="player")
    never_moved = Q(~Exists(own_moves), timeouts__gt=0, ended_at__isnull=False)
    seat = Seat.objects.filter(game=OuterRef("heat"), number=OuterRef("seat"))
    playing = Heat.objects.filter(status=Heat.Status.PLAYING, tournament__format=Format.ROUNDS)
    absent = Exists(seat.filter(Q(deserted=True) | never_moved))
    return Placing.objects.filter(absent, heat__in=playing, missed=False)
