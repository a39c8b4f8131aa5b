import pytest

from games.engine import Bid, Call, InvalidRules, Raise, Rules, default_move, new_game
from tests.engine.tabletop import Tabletop, game, refusal


def test_seat_0_opens_and_the_turn_goes_clockwise_past_empty_seats():
    table = game("12 - 34 56")
    assert [table.turn, table.bid(1, 2).turn, table.bid(1, 2).bid(1, 3).turn] == [0, 2, 3]


def test_the_opener_must_bid():
    assert refusal(game("12 34").call_liar).startswith("There is no bid to call yet. Open with")


def test_an_opening_bid_for_too_many_dice_is_told_only_the_limit():
    assert refusal(game("12 34").bid, 5, 6) == "A bid is for at least one die and at most four."


@pytest.mark.parametrize("move", [Raise(0, Bid(2, 2)), Call(0, "liar")])
def test_only_the_player_on_turn_may_move(move):
    assert refusal(game("12 34").bid(1, 2).then, move) == "It is seat 1's turn, not seat 0's."


@pytest.mark.parametrize("seat", [-1, 2, 10**30])
def test_a_seat_must_be_at_the_table(seat):
    assert "seats are 0 to 1" in refusal(game("12 34").then, Raise(seat, Bid(1, 2)))


def test_nobody_bids_before_the_roll():
    assert refusal(Tabletop(new_game(Rules(), 2)).bid, 1, 2) == "The dice must be rolled first."


def test_the_dice_are_rolled_once_a_round():
    assert refusal(game("12 34").roll, "12 34").startswith("The dice are already rolled.")


@pytest.mark.parametrize(
    ("hands", "reason"),
    [
        ("12", "A roll needs 2 hands, one for each seat."),
        ("12 3", "Seat 1 must roll 2 dice, not 1."),
        ("15 23", "Seat 0's dice must show 1 to 4."),
        ("12 03", "Seat 1's dice must show 1 to 4."),
    ],
)
def test_a_roll_must_fit_the_table(hands, reason):
    assert refusal(Tabletop(new_game(Rules(dice=2, faces=4), 2)).roll, hands) == reason


@pytest.mark.parametrize("players", [1, 9])
def test_a_game_seats_two_to_eight(players):
    with pytest.raises(InvalidRules, match="two to eight"):
        new_game(Rules(), players)


def test_a_late_player_opens_as_low_as_possible_or_else_calls_liar():
    table = game("66 66", "dudo")
    assert default_move(table.state) == Raise(0, Bid(1, 2))
    assert default_move(table.bid(1, 6).state) == Call(1, "liar")
