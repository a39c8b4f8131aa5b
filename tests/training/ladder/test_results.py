import math
import random
from datetime import timedelta

import pytest

from games import events
from games.actions import clock, liveness, lobbies, staff
from games.actions.ratings import MODEL
from games.bots.rungs import RUNGS
from games.models import Rating
from games.models.rating import POINTS_PER_MU
from games.training.ladder.actions.results import rate
from games.training.ladder.models import Climber, Duel
from tests.playing import race
from tests.training.ladder.climbing import FIRST, TOP, duel, results

HOUR = timedelta(hours=1)


def test_a_game_that_is_played_out_is_recorded_as_it_ended(anne):
    game = duel(anne).play_out()
    assert results(anne) == [(FIRST, game.table.state.places[0] == 1)]


def test_it_moves_the_rating_against_bots_and_no_other(anne):
    duel(anne).win()
    duel(anne).resign()
    won, lost = Duel.objects.order_by("number")
    assert won.rating == RUNGS[FIRST].rating + won.rating_change > RUNGS[FIRST].rating
    assert lost.rating == won.rating + lost.rating_change < won.rating
    assert str(Climber.objects.get()) == f"{lost.rating}?"
    assert not Rating.objects.exists()
    assert set(anne.seats.values_list("rating", "rating_change")) == {(None, None)}


@pytest.mark.parametrize(("level", "share"), [(FIRST, 0.5), (TOP, 0.5), (FIRST, 0.75)])
def test_the_rating_settles_where_the_bots_own_and_the_share_of_wins_put_it(level, share):
    climber, rng, points = Climber(), random.Random(0), []
    for _ in range(100):
        for won in rng.sample([n < 4 * share for n in range(4)], 4):
            rate(climber, Duel(level=level, won=won))
            points.append(climber.points)
    lead = POINTS_PER_MU * math.sqrt(2) * MODEL.beta * math.log(share / (1 - share))
    assert sum(points[-100:]) / 100 == pytest.approx(RUNGS[level].rating + lead, abs=20)


def test_the_result_and_the_games_end_are_one_commit(anne):
    def fail(**kwargs):
        raise OSError("The disk is full.")

    game = duel(anne)
    events.game_ending.connect(fail)
    try:
        with pytest.raises(OSError, match="disk"):
            game.win()
    finally:
        events.game_ending.disconnect(fail)
    assert (game.game.running, results(anne)) == (True, [])
    game.win()
    assert results(anne) == [(FIRST, True)]


def test_two_ways_of_leaving_at_once_are_one_loss(transactional_db, anne):
    game = duel(anne)
    lobby = game.lobby
    race(lambda: game.move("leave", 0), lambda: lobbies.leave_lobby(lobby, anne))
    assert (results(anne), Climber.objects.get().games) == ([(FIRST, False)], 1)


def test_leaving_the_table_before_any_move_is_a_loss(anne):
    lobbies.leave_lobby(duel(anne).lobby, anne)
    assert results(anne) == [(FIRST, False)]


def test_a_game_that_is_left_for_a_day_is_lost(anne, frozen):
    game = duel(anne)
    frozen.shift(23 * HOUR)
    clock.end_forgotten_games()
    assert game.game.running
    frozen.shift(2 * HOUR)
    clock.end_forgotten_games()
    assert results(anne) == [(FIRST, False)]
    assert (game.log[-1]["type"], game.log[-1]["by"]) == ("leave", "clock")
    game.assert_log_gives_state()


def test_time_for_which_the_site_was_down_is_not_part_of_that_day(anne, frozen):
    def site_is_up():
        liveness.stamp_web(None)
        liveness.stamp_sweep()

    game = duel(anne)
    frozen.shift(20 * HOUR)
    site_is_up()
    frozen.shift(48 * HOUR)
    clock.end_forgotten_games()  # Before the sweep has noticed.
    site_is_up()
    clock.end_forgotten_games()
    assert game.game.running
    assert game.game.changed_at == game.game.started_at + 48 * HOUR


@pytest.mark.parametrize(
    "call_off", [lambda game: staff.end_game(game.id), lambda game: staff.close_lobby(game.lobby)]
)
def test_a_game_that_staff_call_off_counts_for_nothing(anne, call_off):
    game = duel(anne)
    call_off(game)
    assert (game.game.status, Climber.objects.count()) == ("aborted", 0)
