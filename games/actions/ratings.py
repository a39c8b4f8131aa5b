from typing import cast

from openskill.models import PlackettLuce, PlackettLuceRating

from games.engine import Table
from games.models import Move, Rating
from games.models.rating import FIRST_MU, FIRST_SIGMA

MODEL = PlackettLuce(mu=FIRST_MU, sigma=FIRST_SIGMA)


def rate(table: Table) -> dict[int, tuple[int | None, int]]:
    """Each seat's new points and their change. Call it in the transaction that ends the game.

    A seat that had nobody to be measured against gets no new points, and the game is not counted
    towards its rating.
    """
    user_ids = [cast(int, controller.user_id) for controller in table.controllers]
    fields = {seat: field for seat, field in enumerate(_fields(table)) if len(field) > 1}
    ratings = _locked_ratings(user_ids, table.pool, made_for=[user_ids[seat] for seat in fields])
    priors = [(r.mu, r.sigma) for r in (ratings.get(pk, Rating()) for pk in user_ids)]
    places = cast(tuple[int, ...], table.state.places)

    def result(seat: int, field: list[int]) -> PlackettLuceRating:
        teams = [[MODEL.rating(*priors[n])] for n in field]
        return MODEL.rate(teams, ranks=[places[n] for n in field])[field.index(seat)][0]

    changes: dict[int, tuple[int | None, int]] = dict.fromkeys(range(len(places)), (None, 0))
    for seat, field in fields.items():
        rating = ratings[user_ids[seat]]
        before, after = rating.points, result(seat, field)
        rating.mu, rating.sigma, rating.games = after.mu, after.sigma, rating.games + 1
        rating.save(update_fields=["mu", "sigma", "games"])
        changes[seat] = rating.points, rating.points - before
    return changes


def _fields(table: Table) -> list[list[int]]:
    """For each seat, those that it is ranked among, itself included.

    Whoever left is ranked only with those ahead of them, so leaving always costs. Whoever stayed
    gets nothing for being ahead of someone who left before any round was settled.
    """
    places, left = cast(tuple[int, ...], table.state.places), table.state.left
    seats, unplayed = range(len(places)), _left_before_a_call(table) if left else set()
    return [
        [n for n in seats if (places[n] <= places[seat] if seat in left else n not in unplayed)]
        for seat in seats
    ]


def _left_before_a_call(table: Table) -> set[int]:
    moves = Move.objects.filter(game_id=table.id)
    if first_call := moves.filter(type__in=["liar", "exact"]).first():
        moves = moves.filter(number__lt=first_call.number)
    return {cast(int, move.seat) for move in moves.filter(type="leave")}


def _locked_ratings(user_ids: list[int], pool: str, made_for: list[int]) -> dict[int, Rating]:
    # Always in the same order, so that games ending together queue and do not deadlock.
    firsts = [Rating(user_id=pk, pool=pool) for pk in sorted(made_for)]
    Rating.objects.bulk_create(firsts, ignore_conflicts=True)
    ratings = Rating.objects.filter(user_id__in=user_ids, pool=pool).order_by("user_id")
    return {rating.user_id: rating for rating in ratings.select_for_update()}
