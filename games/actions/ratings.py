from typing import cast

from openskill.models import PlackettLuce

from games.engine import Table
from games.models import Rating
from games.models.rating import FIRST_MU, FIRST_SIGMA

MODEL = PlackettLuce(mu=FIRST_MU, sigma=FIRST_SIGMA)


def rate(table: Table) -> dict[int, tuple[int, int]]:
    """Each seat's new points and their change. Call it in the transaction that ends the game."""
    user_ids = [cast(int, controller.user_id) for controller in table.controllers]
    ratings = _locked_ratings(user_ids, table.pool)
    teams = [[MODEL.rating(ratings[pk].mu, ratings[pk].sigma)] for pk in user_ids]
    results = MODEL.rate(teams, ranks=[cast(float, place) for place in table.state.places])

    changes = {}
    for seat, (user_id, (result,)) in enumerate(zip(user_ids, results, strict=True)):
        rating = ratings[user_id]
        before = rating.points
        rating.mu, rating.sigma, rating.games = result.mu, result.sigma, rating.games + 1
        rating.save(update_fields=["mu", "sigma", "games"])
        changes[seat] = rating.points, rating.points - before
    return changes


def _locked_ratings(user_ids: list[int], pool: str) -> dict[int, Rating]:
    # Always in the same order, so that games ending together queue and do not deadlock.
    firsts = [Rating(user_id=pk, pool=pool) for pk in sorted(user_ids)]
    Rating.objects.bulk_create(firsts, ignore_conflicts=True)
    ratings = Rating.objects.filter(user_id__in=user_ids, pool=pool).order_by("user_id")
    return {rating.user_id: rating for rating in ratings.select_for_update()}
