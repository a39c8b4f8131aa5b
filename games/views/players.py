"""The leaderboard, and each player's profile."""

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.refusals import NotFound
from games.models import Pool, Rating
from games.models.rating import PROVISIONAL_GAMES, RATED_MEETINGS
from games.selectors.careers import captain_wins_of, career_of
from games.selectors.history import history_of, listed_to, with_tables
from games.views.history import game_rows
from games.views.paging import page_of
from games.views.rating_chart import RatingChart
from games.views.replays.tells import tells_context

PLAYERS_A_PAGE = 50
RECENT_GAMES = 8


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    asked = request.GET.get("pool", "").strip().lower()
    pool = Pool(asked) if asked in Pool.values else Pool.DUEL
    ratings = Rating.objects.filter(pool=pool, user__is_active=True).select_related("user")
    page = page_of(ratings.order_by("-mu", "pk"), request, PLAYERS_A_PAGE)
    ranked = list(enumerate(page.rows, page.offset + 1))
    if request.user.pk and all(rating.user_id != request.user.pk for rating in page.rows):
        ranked = sorted(ranked + _own_rank(ratings, request.user.pk), key=lambda row: row[0])
    context = {
        "pool": pool,
        "pools": Pool.choices,
        "page": page,
        "unknown_pool": asked not in ("", pool),
        "ranked": ranked,
        "rated_meetings": RATED_MEETINGS,
        "provisional_games": PROVISIONAL_GAMES,
    }
    return render(request, "players/leaderboard.html", context)


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = User.objects.named(name).filter(is_active=True).first()
    if player is None:
        raise NotFound(_("No player here has that name."))
    viewer_id = request.user.pk
    career = career_of(player)
    charts = {pool: RatingChart(points) for pool, points in career.points_by_pool.items()}
    ratings = sorted(player.ratings.all(), key=lambda rating: Pool.values.index(rating.pool))
    recent = history_of(player).filter(listed_to(viewer_id))
    context = {
        "player": player,
        "own": player.pk == viewer_id,
        "blocked": viewer_id and player.blocked_by.filter(blocker=viewer_id).exists(),
        "ratings": [(rating, charts.get(rating.pool)) for rating in ratings],
        "provisional_games": PROVISIONAL_GAMES,
        "career": career,
        "captain_wins": captain_wins_of(player),
        "games": game_rows(with_tables(recent)[:RECENT_GAMES]),
        **(tells_context(player) if player.pk == viewer_id else {}),
    }
    return render(request, "players/profile.html", context)


def _own_rank(ratings: QuerySet[Rating], user_id: int) -> list[tuple[int, Rating]]:
    return [
        (ratings.filter(Q(mu__gt=own.mu) | Q(mu=own.mu, pk__lte=own.pk)).count(), own)
        for own in ratings.filter(user=user_id)
    ]
