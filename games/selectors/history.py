"""A person's ended games, as their history and their profile list them."""

from django.db import models
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.utils.translation import pgettext_lazy

from accounts.models import User
from accounts.names import name_key
from games.bots import LEVELS
from games.models.game import Seat
from games.selectors.names import in_any_case


class Result(models.TextChoices):
    WON = "won", pgettext_lazy("result", "Won")
    LOST = "lost", pgettext_lazy("result", "Lost")
    LIAR = "liar", pgettext_lazy("result", "Bought the round")
    CALLED_OFF = "called_off", pgettext_lazy("result", "Called off")


# A seat with a name is someone's on the user's phone, so its result is not the user's.
OWN_SEAT = Q(name="")

WITH_RESULT = {
    Result.WON: OWN_SEAT & Q(place=1),
    Result.LOST: OWN_SEAT & Q(place__gt=1),
    Result.LIAR: OWN_SEAT & Q(liar=True),
    Result.CALLED_OFF: Q(place=None),
}


def history_of(user: User) -> QuerySet[Seat]:
    """One seat for each game. Of the people on their phone, it is the first's."""
    follows_another = _at_the_table(Q(user=user, number__lt=OuterRef("number")))
    return _ended_seats(user).filter(OWN_SEAT | ~follows_another)


def results_of(user: User) -> QuerySet[Seat]:
    """Only the games that they played as themselves."""
    return _ended_seats(user).filter(OWN_SEAT)


def listed_to(viewer_id: int | None) -> Q:
    public = Q(game__private=False)
    return public | _at_the_table(Q(user=viewer_id)) if viewer_id else public


def against(typed: str) -> Q:
    """Games against the bot or person of this name or, if there is none, with it in their name."""
    key = name_key(typed)
    for level, bot in LEVELS.items():
        if key.rstrip("2345678") == name_key(bot.name):
            return _at_the_table(Q(bot=level, user=None))
    opponent, on_phone = OWN_SEAT & ~Q(number=OuterRef("number")), in_any_case("name", typed)
    exact = Q(name_key=key) | in_any_case("nickname", typed)
    if named := list(User.objects.filter(exact).values_list("pk", flat=True)):
        return _at_the_table(opponent & Q(user__in=named) | on_phone)
    partly = Q(user__name_key__contains=key) | Q(user__nickname__icontains=typed)
    # `on_phone` adds the casings of other scripts, which `icontains` misses on SQLite.
    return _at_the_table(opponent & partly | on_phone | Q(name__icontains=typed))


def with_tables(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    """Two queries for any number of games, and neither reads a hand or a seed."""
    everyone = Seat.objects.select_related("user").defer("tells")
    return (
        seats.select_related("game")
        .defer("tells", "game__state", "game__seed")
        .prefetch_related(Prefetch("game__seats", everyone))
    )


def _ended_seats(user: User) -> QuerySet[Seat]:
    """Newest first, which is the order of the index that finds them."""
    return Seat.objects.filter(user=user, ended_at__isnull=False).order_by("-ended_at")


def _at_the_table(who: Q) -> Q:
    return Q(Exists(Seat.objects.filter(who, game=OuterRef("game"))))
