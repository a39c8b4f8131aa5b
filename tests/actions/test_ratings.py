import random
from datetime import timedelta
from functools import partial
from statistics import correlation
from types import SimpleNamespace

import pytest
from django.utils import timezone
from openskill.models import PlackettLuce

from accounts.models import User
from games.actions import matchmaking, play, starting
from games.actions.ratings import rate
from games.models import Game, Pool, Rating, Seat, Ticket
from games.selectors.careers import career_of
from games.selectors.meetings import met_too_often
from games.selectors.records import record_of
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


def changes(game):
    return [seat["rating_change"] for seat in game.view()["seats"]]


def test_resigning_at_once_costs_and_gives_the_winner_nothing(match):
    game = match("anne", "jack").bid(1, 2).move("leave", 1)
    (lost,) = Rating.objects.all()
    assert (lost.user_id, lost.games) == (game.user_id(1), 1)
    assert lost.mu == pytest.approx(openskill_mus([1, 2])[1])
    assert changes(game) == [0, lost.points - 1500]
    assert career_of(User.objects.get(pk=game.user_id(0))).points_by_pool == {}
    assert game.game.remarks == ("no_round_settled",)


def test_resigning_after_a_settled_round_is_rated_as_any_loss(match):
    game = match("anne", "jack").lose_round().move("leave", 1)
    assert [r.mu for r in ratings_by_seat(game)] == pytest.approx(openskill_mus([1, 2]))
    assert game.game.remarks == ()


def test_an_unplayed_win_leaves_a_rating_exactly_as_it_was(match, person):
    match("anne", "jack").play_out()
    before = person("anne").ratings.values().get()
    play.resign_if_playing(match("anne", "jack").id, person("jack").pk)
    assert person("anne").ratings.values().get() == before


def test_those_who_play_on_gain_nothing_from_someone_who_left_at_once(match):
    game = match("anne", "jack", "mary").move("leave", 2)
    assert not Rating.objects.exists()
    places = [seat.place for seat in game.play_out().game.seats.all()]
    expected = [*openskill_mus(places[:2]), openskill_mus(places)[2]]
    assert [r.mu for r in ratings_by_seat(game)] == pytest.approx(expected)


@pytest.mark.parametrize("settled", [False, True])
def test_resigning_costs_even_in_second_place_of_five(match, settled):
    game = match("anne", "jack", "mary", "will", "ned")
    if settled:
        game.lose_round()
    for seat in (4, 3, 2, 1):
        game.move("leave", seat)
    winner, *others = changes(game)
    assert (winner > 0 if settled else winner == 0, max(others) < 0) == (True, True)


@pytest.mark.parametrize("programs", [False, True])
@pytest.mark.parametrize("settled", [False, True])
def test_two_accounts_cannot_farm_a_rating(rulesets, person, programs, settled):
    farmer, mule = person("farmer"), person("mule")
    games = []
    for _ in range(6):
        for user in (farmer, mule):
            matchmaking.join_queue(user, rulesets["pirate"], 2, program=programs)
        Ticket.objects.update(joined_at=timezone.now() - timedelta(seconds=15))  # Any gap will do.
        matchmaking.make_matches()
        games.append(game := Playing(Game.objects.running().get().pk))
        assert game.view()["rated"] == (len(games) <= 3)
        assert game.game.remarks == (() if len(games) <= 3 else ("met_too_often",))
        if settled:
            game.lose_round()
        play.resign_if_playing(game.id, mule.pk)
    assert [record_of(game.game)["rated"] for game in games] == [True] * 3 + [False] * 3
    assert ["last_rated" in game.game.remarks for game in games].index(True) == 2
    assert mule.ratings.get().games == 3
    assert [rating.games for rating in farmer.ratings.all()] == ([3] if settled else [])
    assert farmer.seats.filter(rating_change__gt=0).count() == (3 if settled else 0)


def test_a_pairs_games_count_at_any_table_and_for_24_hours(match, frozen, person):
    match("anne", "jack").move("leave", 0)
    frozen.shift(timedelta(hours=23))
    assert match("anne", "jack").meet_deadline().game.status == "aborted"
    assert match("anne", "jack", "mary").game.rated
    assert match("jack", "anne", programs=True).game.rated
    assert not match("anne", "will", "jack").game.rated
    assert list(met_too_often(person("anne"))) == [person("jack")]
    assert match("anne", "will", "mary").game.rated
    frozen.shift(timedelta(hours=1))
    assert [match("anne", "jack").game.rated for _ in range(2)] == [True, False]


@pytest.mark.django_db(transaction=True)
def test_matches_that_start_together_keep_to_a_pairs_three(match, person):
    pair = person("anne"), person("jack")
    games = race(*[partial(match, *pair)] * 6)
    assert sum(game.game.rated for game in games) == 3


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
    match("anne", "jack").lose_round().move("leave", 0)
    match("anne", "jack", programs=True).lose_round().move("leave", 0)
    match("anne", "jack", "mary").lose_round().move("leave", 0).move("leave", 1)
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
        play.resign_if_playing(match("anne", f"rival {played}").id, person("anne").pk)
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
        state = SimpleNamespace(places=[1 + finish.index(pk) for pk in seated], left=())
        rate(SimpleNamespace(pool=pool, controllers=controllers, state=state))
    ratings = Rating.objects.order_by("mu")
    assert [rating.user_id for rating in ratings] == list(skills)
    assert correlation([rating.mu for rating in ratings], list(skills.values())) > 0.95


def test_those_who_tie_on_marks_are_rated_alike(rulesets, match):
    rulesets["taenkeboks"].rounds = 1
    game = match("anne", "jack", "mary", ruleset="taenkeboks").lose_round()
    loser, first, second = changes(game)
    assert loser < 0 < first == second
