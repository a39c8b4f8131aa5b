import re

import pytest
from hypothesis import given

from games.engine import Call, view
from games.review.coach import advise
from tests.engine.playouts import any_game, examples, playout, table_of
from tests.engine.tabletop import game


def seen(state, seat, **fields):
    return view(table_of(state, **fields), seat)


def advice(table, seat=None, **fields):
    return advise(seen(table.state, table.turn if seat is None else seat, **fields))


def test_an_opener_is_told_what_a_bid_is_and_given_a_good_one():
    opening = advice(game("55123 22346", "classic"))
    assert str(opening.headline) == "You open. Try four 5s: it is true 87% of the time."
    assert "all the dice on the table" in str(opening.detail)
    assert "A safer bid would" in str(opening.detail)
    assert str(opening.tips[0].why) == (
        "You hold three, counting wild ones, so the bid needs one from five hidden dice."
    )


def test_each_choice_is_explained_with_its_odds_likeliest_first():
    turn = advice(game("55123 66234", "pirate").bid(2, 5))
    assert str(turn.headline) == "Raise to one 6, which ranks higher: it is true 100% of the time."
    assert [(str(tip.label), str(tip.odds)) for tip in turn.tips] == [
        ("Bid one 6", "100%"),
        ("Call “liar”", "80%"),
        ("Bid three 5s", "4%"),
    ]
    assert str(turn.tips[1].why).startswith("You win if there are fewer than two 5s. You hold none")


def test_advice_to_call_admits_what_the_odds_leave_out():
    turn = advice(game("55123 66234").bid(4, 5))
    assert turn.tips[0].move == {"type": "liar"}
    assert "people tend to bid what they hold" in str(turn.detail)


def test_a_forced_call_is_explained():
    assert "No bid is higher" in str(advice(game("6 6").bid(2, 6)).detail)


def test_while_others_think_it_weighs_the_standing_bid():
    waiting = advice(game("55123 66234").bid(3, 5), seat=0)
    assert str(waiting.headline) == "Your bid of three 5s is true 60% of the time, by your dice."
    assert waiting.tips == ()


def test_after_a_reveal_it_says_what_happened_and_whether_the_move_was_sound():
    told = advice(game("55523 66234").bid(3, 5).call_liar(), seat=1, phase="reveal")
    assert (str(told.headline), str(told.detail)) == (
        "The bid was three 5s. There were three, so you were wrong to call.",
        "You lose a die. By your dice, your call would win 96% of the time, "
        "so it was sound, though it lost.",
    )


def test_it_says_that_shedding_is_good():
    table = game("55 66", "snyd").bid(2, 5).call_liar()
    told = advice(table, seat=0, phase="reveal")
    assert str(told.detail).startswith("You shed a die, which is good.")


def test_an_opener_is_told_the_least_opening_the_aim_of_marks_and_where_ones_rank():
    opening = advice(game("552 223 346", "chui-niu"))
    assert str(opening.headline) == "You open. Try four 5s: it is true 65% of the time."
    assert str(opening.detail).endswith(
        "The opening bid must be for at least four dice. "
        "The aim is to have the fewest marks: each round’s loser takes one. "
        "Ones are wild, until someone bids them. Ones rank above every other face."
    )


def test_it_says_when_a_bid_on_ones_has_ended_the_wilds():
    assert "they are not wild" in str(advice(game("552 223", "chui-niu").bid(3, 1)).detail)


def test_a_raise_to_fewer_stars_is_explained():
    turn = advice(game("55523 11234", "stars").bid(3, 6))
    assert str(turn.headline).startswith("Raise to two stars, which ranks higher")
    assert "just below twice as many" in str(turn.detail)


@pytest.mark.parametrize(
    ("quantity", "headline", "suggested"),
    [
        (4, "Let it pass: “liar” wins 68% of the time, and needs over 75%.", None),
        (5, "Let it pass: your dice give “liar” 90%, but people bid what they hold.", None),
        (6, "Call “liar” out of turn: by your dice, it wins 98% of the time.", {"type": "liar"}),
    ],
)
def test_out_of_turn_it_wants_more_than_evens(quantity, headline, suggested):
    table = game("22 33 54 66", "chui-niu", least_opening="one").bid(quantity, 5)
    told = advice(table, seat=2)
    assert (str(told.headline), told.suggested) == (headline, suggested)
    assert [tip.move for tip in told.tips] == [{"type": "liar"}]


def test_it_is_warier_of_a_face_that_several_have_bid_and_says_so_again_afterwards():
    rolled = game("22 33 44 56", "chui-niu")
    assert advice(rolled.bid(5, 2).bid(6, 5), seat=3).suggested == {"type": "liar"}
    assert advice(rolled.bid(5, 5).bid(6, 5), seat=3).suggested is None
    table = rolled.bid(5, 5).bid(6, 5).then(Call(3, "liar"))
    assert str(advice(table, seat=3, phase="reveal").detail).endswith("out of turn it was a risk.")


def test_it_suggests_calza_only_if_it_is_likely_and_there_is_a_die_to_win():
    def headline(bid, **settings):
        return str(advice(game("2 3 55", "calza", **settings).bid(2, 2).bid(*bid), seat=0).headline)

    assert headline((2, 5)).startswith("Let it pass: “spot on” wins 22% of the time")
    assert "your cup is full" in headline((2, 5), dice=1)
    likely = advice(game("2 3 11", "calza").bid(1, 2).bid(1, 3).bid(1, 4).bid(2, 1), seat=2)
    assert likely.suggested == {"type": "exact"}


def test_after_a_needless_call_out_of_turn_it_tells_of_the_mark_and_the_odds_needed():
    table = game("55 53 54 66", "chui-niu", least_opening="one").bid(4, 5).then(Call(2, "liar"))
    assert str(advice(table, seat=2, phase="reveal").detail) == (
        "You take a mark. The aim is to have the fewest. "
        "By your dice, your call would win 68% of the time. "
        "Out of turn it needed over 75%, so you could have let the bid pass."
    )
    assert str(advice(table, seat=1, phase="reveal").detail) == (
        "mary takes a mark, and it costs you nothing."
    )


def test_an_old_reveal_is_not_retold_after_someone_leaves():
    table = game("55 66").bid(2, 5).call_liar().roll("55 6").leave(1)
    left = {"type": "leave", "seat": 1, "by": "player"}
    assert advice(table, seat=0, last_move=left) is None


def test_a_spectator_gets_no_advice():
    assert advise(seen(game("55 66").state, None)) is None


@examples(25)
@given(any_game)
def test_it_always_has_a_short_line_and_suggests_only_legal_moves(game):
    for _, state in playout(*game, leaving=0):
        you = (own := seen(state, 0))["you"]
        headline, detail, tips, suggested = advise(own)
        moves = you["moves"] + you["interruptions"]
        assert 0 < len(str(headline)) <= 90
        assert all(tip.move in moves for tip in tips)
        assert bool(tips) == bool(moves and you["hand"])
        assert suggested == tips[0].move if suggested else not (tips and you["moves"])
        words = " ".join(map(str, [headline, detail, *(part for tip in tips for part in tip)]))
        assert not (state.rules.stars and re.search(r"one 1\b|\b1s\b|\b[Oo]nes\b", words))
