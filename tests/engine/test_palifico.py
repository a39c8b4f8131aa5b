from tests.engine.tabletop import game, refusal


def seat_0_falls_to_one_die(**settings):
    return game("23 234 234", "dudo", **settings).bid(1, 6).call_liar()


def test_whoever_first_falls_to_one_die_opens_whatever_the_opener_rule():
    table = seat_0_falls_to_one_die(opener="winner")
    assert (table.palifico, table.turn) == (True, 0)


def test_ones_are_not_wild():
    assert seat_0_falls_to_one_die().roll("1 114 234").bid(1, 4).call_liar().reveal.count == 2


def test_any_biddable_face_may_open():
    assert 1 in seat_0_falls_to_one_die().roll("1 114 234").least()
    no_ones = seat_0_falls_to_one_die(bid_order="quantity_first", bid_ones=False)
    assert 1 not in no_ones.roll("1 114 234").least()


def test_nobody_may_change_the_face():
    table = seat_0_falls_to_one_die().roll("1 114 234").bid(2, 4)
    assert table.least() == {4: 3}
    assert refusal(table.bid, 3, 5).startswith("Nobody may change the face")


def test_there_is_no_spot_on_call():
    table = seat_0_falls_to_one_die().roll("1 114 234").bid(2, 4)
    assert refusal(table.call_exact).startswith("There is no spot-on call in a palifico round.")


def test_it_lasts_one_round():
    assert not seat_0_falls_to_one_die().roll("1 114 234").bid(1, 4).call_liar().palifico


def test_it_needs_three_players():
    assert not game("23 234", "dudo").bid(1, 6).call_liar().palifico


def test_starting_with_one_die_is_not_falling_to_it():
    assert not game("2 3 4 5", "dudo", dice=1).bid(1, 6).call_liar().palifico


def test_a_player_has_it_once():
    table = seat_0_falls_to_one_die().roll("4 234 234").bid(1, 4).call_liar()
    table = table.roll("4 23 234").bid(1, 4).bid(2, 4).call_exact()
    assert table.dice == (2, 2, 3)
    table = table.roll("23 23 234").bid(1, 6).call_liar()
    assert (table.dice, table.palifico) == ((1, 2, 3), False)


def test_of_several_who_fall_the_first_clockwise_from_the_usual_opener_opens():
    table = game("42 235 236 23", "dudo", exact_call="others_lose_one").bid(1, 4).call_exact()
    assert (table.dice, table.turn, set(table.had_palifico)) == ((1, 3, 2, 1), 3, {0, 3})
