"""How often the same two people have lately played each other for a rating."""

from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import combinations

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Game, Ruleset, Seat
from games.models.rating import MEETINGS_REMEMBERED, RATED_MEETINGS, is_rated


def most_meetings(user_ids: Collection[int]) -> int:
    """The number of such games for the two of these people who have had the most."""
    players = defaultdict(list)
    for game_id, user_id in _recent_rated_seats(user_ids).values_list("game_id", "user_id"):
        players[game_id].append(user_id)
    pairs = Counter(pair for seated in players.values() for pair in combinations(sorted(seated), 2))
    return max(pairs.values(), default=0)


def next_meeting(user_ids: Collection[int]) -> int:
    """The `meeting` of a game between these people, if nothing else keeps it from being rated."""
    return 1 + most_meetings(user_ids)


def meeting_after(game: Game, user_ids: Collection[int]) -> int:
    """The `meeting` of its rematch, which is rated only if that game began rated.

    Staff may since have made its ruleset unrated.
    """
    if not (game.meeting and Ruleset.objects.filter(slug=game.ruleset_slug, rated=True).exists()):
        return 0
    meeting = next_meeting(user_ids)
    return meeting if is_rated(game.meeting) or not is_rated(meeting) else 0


def met_too_often(user: User) -> QuerySet[User]:
    """Those with whom this person's next game would not be rated."""
    games = _recent_rated_seats([user.pk]).values("game_id")
    others = User.objects.filter(seats__game__in=games, is_active=True).exclude(pk=user.pk)
    often = others.alias(meetings=Count("seats")).filter(meetings__gte=RATED_MEETINGS)
    return often.order_by("username")


def _recent_rated_seats(user_ids: Collection[int]) -> QuerySet[Seat]:
    """A running game counts. One that was called off has lost its pool, and does not."""
    since = timezone.now() - MEETINGS_REMEMBERED
    not_long_over = Q(ended_at=None) | Q(ended_at__gt=since)  # So that the index narrows it.
    seats = Seat.objects.filter(not_long_over, user__in=user_ids, game__started_at__gt=since)
    return seats.exclude(game__pool="")
