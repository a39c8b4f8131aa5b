"""A player's mistakes become puzzles when they first ask, so the game's end waits for nothing."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import limits
from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Forbidden, NotFound
from games.actions.apart import refused_if_it_fails
from games.actions.reviews import FAILED
from games.models import Game, Seat
from games.review.apart import run_apart
from games.selectors.records import record_of
from games.training.puzzles.making import mistakes_as_puzzles
from games.training.puzzles.models import Retry

RETRIES = limits.Limit("retries", 60, 3600, gettext_lazy("You have tried many games again."))
KEPT = timedelta(days=30)


def access_seats(game: Game, user: User) -> QuerySet[Seat]:
    """Their own. On one phone, that is everyone's who played on it."""
    if not (seats := game.seats.filter(user=user)):
        raise Forbidden(_("Only those who played this game can try their moves again."))
    return seats


def access_seat(game: Game, user: User, number: int) -> Seat:
    for seat in access_seats(game, user):
        if seat.number == number:
            return seat
    raise Forbidden(_("You can try only your own moves again."))


def retry_of(game: Game, seat: Seat, user: User) -> Retry:
    if retry := Retry.objects.filter(seat=seat).first():
        return retry
    limits.spend(RETRIES, str(user.pk))
    with refused_if_it_fails(FAILED):
        packed = run_apart(mistakes_as_puzzles, record_of(game), seat.number)
    with transaction.atomic():
        lock_account(user)
        return Retry.objects.get_or_create(seat=seat, defaults={"packed": packed})[0]


@transaction.atomic
def answer_retry(seat: Seat, user: User, number: int, code: str) -> Retry:
    """A puzzle that has an answer keeps it."""
    lock_account(user)
    if not (retry := Retry.objects.filter(seat=seat).first()):
        raise NotFound(_("These puzzles have been put away. Open them again from the review."))
    if not 1 <= number <= retry.answered:
        retry.add_answer(retry.puzzles, number, code)
        retry.save()
    return retry


def forget_old_retries() -> None:
    Retry.objects.filter(made_at__lt=timezone.now() - KEPT).delete()
