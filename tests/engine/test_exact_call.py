import pytest

from tests.engine.tabletop import game, refusal

THREE_FOURS = "442 435 266"


def test_there_is_no_spot_on_call_by_default():
    reason = refusal(game(THREE_FOURS).bid(3, 4).call_exact)
    assert reason == "These rules have no spot-on call. Raise, or call liar."


def test_a_right_call_can_cost_everyone_else_a_die():
    assert game(THREE_FOURS, "spot-on").bid(3, 4).call_exact().dice == (2, 3, 2)


def test_a_right_call_can_win_a_die_back():
    assert game(THREE_FOURS, exact_call="regain_one").bid(3, 4).call_exact().dice == (3, 4, 3)


def test_nobody_regains_more_dice_than_they_started_with():
    table = game(THREE_FOURS, dice=3, exact_call="regain_one")
    assert table.bid(3, 4).call_exact().dice == (3, 3, 3)


@pytest.mark.parametrize("fours", [1, 9])
@pytest.mark.parametrize("kind", ["others_lose_one", "regain_one"])
def test_a_wrong_call_costs_the_caller_one_die_whatever_the_penalty(kind, fours):
    table = game(THREE_FOURS, exact_call=kind, penalty="loser_loses_difference")
    assert table.bid(fours, 4).call_exact().dice == (3, 2, 3)


def test_two_players_may_not_call_to_regain_but_may_call_to_take():
    assert "only two players" in refusal(game("44 - 43", "dudo").bid(3, 4).call_exact)
    assert game("44 - 43", "spot-on").bid(3, 4).call_exact().dice == (1, 0, 2)


def test_a_player_regains_at_most_five_times():
    table = game("4 2 2", dice=1, exact_call="regain_one").bid(1, 4).call_exact()
    for _ in range(4):
        table = table.roll("4 2 2").bid(1, 2).bid(1, 3).bid(1, 4).call_exact()
    two_bids_in = table.roll("4 2 2").bid(1, 2).bid(1, 3)
    assert "exact" in two_bids_in.legal_calls()
    assert "only five times" in refusal(two_bids_in.bid(1, 4).call_exact)
