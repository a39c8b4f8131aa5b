"""Noting what each player has seen."""

from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Greatest
from django.utils import timezone

from accounts.locking import lock_account
from accounts.models import User
from games.models import Lobby, Seat
from games.social.slow_games.actions.reminders import withdraw_reminders
from games.social.slow_games.models import Bookmark
from games.social.slow_games.selectors.games import ENDINGS_KEPT, is_on_turn
from games.social.slow_games.selectors.missed import Missed, missed_by, seats_to_follow


def look(lobby: Lobby, user: User, read: tuple[str, int] | None = None) -> Missed | None:
    """The table is on this person's screen. Gives what they must be shown first, if anything.

    `read` is the game and the length of log that they have just finished being shown.
    """
    news = []
    for seat in seats_to_follow(lobby, user.pk):
        game = seat.game
        seat.bookmark = getattr(seat, "bookmark", None) or Bookmark(seat=seat)
        if read and read[0] == game.id:
            seat.bookmark.read = max(seat.bookmark.read, min(read[1], game.log_length))
        missed = missed_by(seat, is_shown=game.id == lobby.game_id)
        if missed and (missed.views or missed.result):
            news.append(missed)
        elif missed:
            seat.bookmark.read = missed.through
        _save(seat, user)
        if is_on_turn(seat):
            withdraw_reminders(seat.bookmark, game.id)
    return next(iter(news), None)


def erase(user: User) -> None:
    Bookmark.objects.filter(seat__user=user).delete()


def forget_old_bookmarks() -> None:
    Bookmark.objects.filter(seat__ended_at__lt=timezone.now() - ENDINGS_KEPT).delete()


@transaction.atomic
def _save(seat: Seat, user: User) -> None:
    """Two tabs can look at once, so each number only ever grows."""
    lock_account(user)
    Bookmark.objects.bulk_create([Bookmark(seat_id=seat.pk)], ignore_conflicts=True)
    Bookmark.objects.filter(pk=seat.pk).update(
        looked_at=timezone.now(),
        read=Greatest("read", Value(seat.bookmark.read)),
        told=Greatest("told", Value(seat.game.log_length if is_on_turn(seat) else 0)),
    )
