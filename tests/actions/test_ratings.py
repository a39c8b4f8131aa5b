import random
from functools import partial
from statistics import correlation
from types import SimpleNamespace

import pytest
from openskill.models import PlackettLuce

from accounts.models import User
from games.actions import play, starting
from games.actions.ratings import rate
from games.models import Game, Pool, Rating, Seat
from tests.playing import Playing, race


@pytest.fixture
def match(rulesets, person):
    def match(*names, ruleset="pirate", **options):
        users = [person(name) if isinstance(name, str) else name for name in names]
        return Playing(starting.start_match(rulesets[ruleset], users, **options).game_id)

    return match


def ratings_by_seat(game):
    seats = game.game.seats.all()
    return [Rating.objects.get(user=seat.user, pool=game.game.pool) for seat in seats]


def openskill_mus(places):
    model = PlackettLuce()
    return [team[0].mu for team in model.rate([[model.rating()] for _ in places], ranks=places)]


def test_a_duel_moves_both_ratings_once_and_the_seats_keep_the_change(match):
    game = match("anne", "jack").play_out()
    play.resign_if_playing(game.id, game.user_id(0))
    seats, ratings = game.game.seats.all(), ratings_by_seat(game)
    assert [r.mu for r in ratings] == pytest.approx(openskill_mus([s.place for s in seats]))
    for seat, rating in zip(seats, ratings, strict=True):
        assert (rating.games, rating.provisional) == (1, True)
        assert (seat.rating, seat.rating_change) == (rating.points, rating.points - 1500)
        assert (seat.rating_change > 0) == (seat.place == 1)


def test_resigning_counts_as_the_place_that_it_gives_even_before_a_move(match):
    game = match("anne", "jack", "mary").move("leave", 1)
    assert not Rating.objects.exists()
    game.move("leave", 0)
    assert [r.mu for r in ratings_by_seat(game)] == pytest.approx(openskill_mus([2, 3, 1]))


def test_those_who_go_out_together_are_rated_alike(match, rulesets):
    rulesets["snyd"].dice, rulesets["snyd"].shake, rulesets["snyd"].stair = 1, False, False
    game = match("anne", "jack", "mary", ruleset="snyd").lose_round()
    seats = game.game.seats.all()
    places = [seat.place for seat in seats]
    assert sorted(places) == [1, 1, 3]
    assert [r.mu for r in ratings_by_seat(game)] == pytest.approx(openskill_mus(places))
    (shared_change,) = {seat.rating_change for seat in seats if seat.place == 1}
    assert shared_change > 0


def test_duels_tables_and_programs_are_rated_apart(match, person):
    match("anne", "jack").move("leave", 0)
    match("anne", "jack", programs=True).move("leave", 0)
    match("anne", "jack", "mary").move("leave", 0).move("leave", 1)
    games = dict(person("anne").ratings.values_list("pool", "games"))
    assert games == {Pool.DUEL: 1, Pool.PROGRAM_DUEL: 1, Pool.TABLE: 1}


def test_nothing_else_is_rated(match, sit_down, rulesets):
    rulesets["classic"].rated = False
    sit_down("anne", "jack").move("leave", 0)
    match("anne", "jack", ruleset="classic").move("leave", 0)
    match("anne", User.objects.create_guest("visitor")).move("leave", 0)
    match("anne", "jack", bots=["deckhand"]).play_out()
    called_off = match("anne", "jack").meet_deadline().game
    assert called_off.status == Game.Status.ABORTED
    assert Game.objects.ended().count() == 5
    assert not Rating.objects.exists()
    assert not Seat.objects.exclude(rating_change=None).exists()


def test_a_rating_is_provisional_for_ten_games(match, person):
    for played in range(1, 11):
        match("anne", "jack").move("leave", 0)
        assert person("anne").ratings.get().provisional == (played < 10)


@pytest.mark.django_db(transaction=True)
def test_games_that_end_together_each_change_a_rating_once(match, person):
    anne = person("anne")
    games = [match(anne, name) for name in ("jack", "mary", "will", "jack")]
    race(*(partial(play.resign_if_playing, game.id, anne.pk) for game in games * 2))
    rating, seats = anne.ratings.get(), anne.seats.order_by("-rating")
    assert rating.games == 4
    steps = [1500, *(seat.rating for seat in seats)]
    assert [seat.rating - seat.rating_change for seat in seats] == steps[:-1]
    assert steps[-1] == rating.points


@pytest.mark.parametrize(("pool", "size", "games"), [(Pool.DUEL, 2, 500), (Pool.TABLE, 4, 300)])
def test_ratings_recover_the_order_of_players_of_known_skill(person, pool, size, games):
    rng = random.Random(1)
    skills = {person(f"sailor {n}").pk: n / 2 for n in range(8)}
    for _ in range(games):
        seated = rng.sample(sorted(skills), size)
        finish = sorted(seated, key=lambda pk: -rng.gauss(skills[pk], 1))
        controllers = [SimpleNamespace(user_id=pk) for pk in seated]
        state = SimpleNamespace(places=[1 + finish.index(pk) for pk in seated])
        rate(SimpleNamespace(pool=pool, controllers=controllers, state=state))
    ratings = Rating.objects.order_by("mu")
    assert [rating.user_id for rating in ratings] == list(skills)
    assert correlation([rating.mu for rating in ratings], list(skills.values())) > 0.95
