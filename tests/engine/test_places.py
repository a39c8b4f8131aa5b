from tests.engine.tabletop import game, refusal


def test_losing_the_last_die_takes_the_worst_open_place():
    table = game("2 3 4").bid(1, 6).call_liar()
    assert table.places == (3, None, None)
    assert table.roll("- 3 4").bid(1, 3).call_liar().places == (3, 1, 2)


def test_players_out_together_share_the_best_place_that_they_cover():
    table = game("2 33 4 5", "spot-on").bid(1, 6).call_liar()
    assert table.roll("- 33 4 5").bid(1, 2).bid(1, 3).bid(1, 4).call_exact().places == (4, 1, 2, 2)


def test_shedding_the_last_die_takes_the_best_open_place():
    table = game("2 33 44", "snyd").bid(1, 2).call_liar()
    assert table.places == (1, None, None)
    assert table.roll("- 33 4").bid(1, 6).call_liar().places == (1, 3, 2)


def test_whoever_is_left_holding_dice_is_the_liar():
    table = game("2 3 4", "snyd").bid(1, 6).call_liar()
    assert (table.places, table.liar) == ((3, 1, 1), 0)


def test_only_shedding_games_have_a_liar():
    assert game("2 3").bid(1, 6).call_liar().liar is None


def test_nothing_happens_after_the_end():
    table = game("2 3").bid(1, 6).call_liar()
    assert table.turn is None
    assert refusal(table.roll, "- 3") == refusal(table.leave, 1) == "The game is over."
