import pytest

from games.engine import Rules
from games.engine.bids import raises
from games.engine.settings import SETTINGS
from tests.engine.tabletop import game, refusal

TEN_DICE = "12345 23456"


def test_quantity_first_takes_more_of_any_face_or_as_many_of_a_higher_one():
    assert game(TEN_DICE).bid(3, 4).least() == {1: 4, 2: 4, 3: 4, 4: 4, 5: 3, 6: 3}


def test_face_first_takes_more_of_the_same_face_or_any_number_of_a_higher_one():
    assert game(TEN_DICE, "pirate").bid(3, 4).least() == {4: 4, 5: 1, 6: 1}


def test_sum_takes_a_greater_quantity_plus_face():
    assert game(TEN_DICE, "pirate-sum").bid(3, 4).least() == {1: 7, 2: 6, 3: 5, 4: 4, 5: 3, 6: 2}


@pytest.mark.parametrize(("quantity", "aces"), [(1, 1), (4, 2), (5, 3)])
def test_going_to_aces_takes_half_rounded_up(quantity, aces):
    assert game(TEN_DICE, "dudo").bid(quantity, 6).least()[1] == aces


def test_leaving_aces_takes_double_plus_one():
    assert game(TEN_DICE, "dudo").bid(3, 2).bid(2, 1).least() == {
        1: 3,
        **dict.fromkeys(range(2, 7), 5),
    }


def test_a_round_may_not_open_on_aces():
    assert refusal(game(TEN_DICE, "dudo").bid, 2, 1).startswith("A round cannot open on ones.")


def test_wild_ones_still_rank_lowest_outside_aces():
    assert game(TEN_DICE, "classic").bid(3, 1).least()[2] == 3


def test_bids_on_ones_can_be_ruled_out():
    table = game(TEN_DICE, "classic", bid_ones=False)
    assert refusal(table.bid, 2, 1).startswith("Ones are wild and cannot be bid.")


@pytest.mark.parametrize("quantity", [0, -1, 11])
def test_a_quantity_runs_from_one_to_the_dice_in_play(quantity):
    assert "at least one die and at most ten" in refusal(game(TEN_DICE).bid, quantity, 3)


@pytest.mark.parametrize("face", [0, 5])
def test_a_face_must_be_on_the_dice(face):
    assert refusal(game("12 34", faces=4).bid, 1, face).startswith("The dice show 1 to 4.")


def test_a_player_with_no_raise_must_call():
    table = game("1 2").bid(2, 6)
    assert table.legal_bids() == ()
    assert refusal(table.bid, 2, 6) == "No bid is higher than two 6s, so you must call."


def test_a_refusal_says_what_would_be_allowed():
    reason = refusal(game(TEN_DICE, "pirate").bid(2, 5).bid, 3, 3)
    assert reason == "After two 5s, bid three or more 5s, or any number of 6s."


def test_a_round_may_open_on_stars_and_a_refusal_names_them():
    reason = refusal(game(TEN_DICE, "stars").bid(2, 1).bid, 3, 6)
    assert (
        reason == "After two stars, bid three or more stars, or four or more 2s, 3s, 4s, 5s or 6s."
    )


def outbids(order, new, old):
    """The orders as the rules word them, with no ranking."""
    if order == "face_first":
        return new.face > old.face or (new.face == old.face and new.quantity > old.quantity)
    if order == "sum":
        return sum(new) > sum(old)
    if order == "aces" and new.face == 1 and old.face != 1:
        return new.quantity >= -(-old.quantity // 2)
    if order == "aces" and old.face == 1 and new.face != 1:
        return new.quantity >= 2 * old.quantity + 1
    if order == "stars" and new.face == 1 and old.face != 1:
        return old.quantity <= 2 * new.quantity - 1
    if order == "stars" and old.face == 1 and new.face != 1:
        return new.quantity >= 2 * old.quantity
    if order == "ones_high" and new.quantity == old.quantity and 1 in (new.face, old.face):
        return old.face != 1
    return new.quantity > old.quantity or (new.quantity == old.quantity and new.face > old.face)


@pytest.mark.parametrize("faces", range(2, 7))
@pytest.mark.parametrize("order", SETTINGS["bid_order"].choices)
def test_every_pair_of_bids_is_ordered_as_the_rules_word_it(order, faces):
    rules = Rules(faces=faces, bid_order=order, wild_ones="always")
    bids = raises(rules, 13, None, palifico=True)
    assert len(bids) == 13 * faces
    for old in bids:
        higher = {new for new in bids if outbids(order, new, old)}
        assert set(raises(rules, 13, old, palifico=False)) == higher
