"""What has happened in a game since one of its players last read it."""

from typing import NamedTuple, cast

from django.db.models import Max
from django.utils import timezone

from games.engine import Call, Leave, Table, View, apply, new_game, read_entry, view
from games.engine.entries import LastMove
from games.models import Lobby, Move, Seat
from games.selectors.blocks import blocked_by
from games.selectors.tables import load_table
from games.social.slow_games.models import STILL_LOOKING, Bookmark
from games.social.slow_games.selectors.games import seats_with_news


class Missed(NamedTuple):
    game_id: str
    seat: int
    through: int  # The length of the log that this covers.
    # The table after each thing that it no longer shows, as a spectator saw it.
    views: list[View]
    result: View | None  # Only if the lobby has gone on to another game.


def seats_to_follow(lobby: Lobby, user_id: int) -> list[Seat]:
    """Oldest first, since the lobby may have gone on to another game before they saw one end."""
    seats = seats_with_news(user_id).filter(game__lobby=lobby)
    return list(seats.select_related("game", "bookmark").order_by("game__started_at"))


def lines_missed(lobby: Lobby, user_id: int) -> int:
    """Of the table's chat, since the table was last on their screen."""
    looks = Bookmark.objects.filter(seat__user=user_id, seat__game__lobby=lobby)
    since = looks.aggregate(last=Max("looked_at"))["last"] or lobby.opened_at
    if since > timezone.now() - STILL_LOOKING:
        return 0
    return lobby.chat.filter(at__gt=since).exclude(user__in=[user_id, *blocked_by(user_id)]).count()


def missed_by(seat: Seat, *, is_shown: bool) -> Missed | None:
    """Calls, departures and their own timeouts. A game that `is_shown` tells its own ending."""
    game, read = seat.game, seat.bookmark.read if hasattr(seat, "bookmark") else 0
    if read >= game.log_length or (table := load_table(game.id)) is None:
        return None
    state, views = new_game(table.state.rules, len(table.controllers)), []
    for number, written in enumerate(
        Move.objects.filter(game=game, number__lt=table.log_length).entries()
    ):
        state = apply(state, entry := read_entry(written))
        timed_out = written.get("by") == Move.By.CLOCK and written["seat"] == seat.number
        is_news = isinstance(entry, Call | Leave) or timed_out
        if number >= read and is_news and not (is_shown and state.over):
            last_move = cast(LastMove, written)
            views.append(view(Table(state, table.controllers, last_move=last_move), None))
    result = view(table, None) if table.over and not is_shown else None
    return Missed(game.id, seat.number, table.log_length, views, result)
