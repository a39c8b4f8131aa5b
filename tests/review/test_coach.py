import re
from itertools import islice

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
    opening = advice(game("55551 22346", "classic"))
    assert re.match(r"Open with \w+ 5s \(a sure bid\)\. ", str(opening.headline))
    assert "all the dice on the table" in str(opening.detail)
    assert str(opening.tips[0].why).startswith(
        "You hold five, counting wild ones, so the bid is true whatever the others have. "
        "Chance to win the round: "
    )


def test_each_call_and_the_best_bid_on_each_face_is_explained_with_its_odds():
    turn = advice(game("55123 61234", "pirate").bid(2, 5))
    assert str(turn.headline).startswith("Bid one 6 (a sure bid that ranks higher).")
    tips = {str(tip.label): str(tip.why) for tip in turn.tips}
    assert set(tips) == {"Bid one 6", "Call “liar”", "Bid three 5s"}
    assert tips["Call “liar”"].startswith("You win if there are fewer than two 5s. You hold none")


def test_it_raises_on_a_face_that_someone_keeps_bidding_and_says_so():
    turn = advice(game("55523 55234").bid(1, 5).bid(2, 5).bid(3, 5))
    odds = turn.tips[0].odds
    assert str(turn.headline) == (
        f"Raise to four 5s ({odds} likely). anne has bid 5s twice, so probably holds some."
    )
    assert f"four 5s is 20% by your dice alone, and {odds} given the bids." in str(turn.detail)


def test_a_forced_call_is_explained():
    assert "No bid is higher" in str(advice(game("6 6").bid(2, 6)).headline)


def test_while_others_think_it_weighs_the_standing_bid():
    waiting = advice(game("55123 66234").bid(3, 5), seat=0)
    assert str(waiting.headline) == "Your bid of three 5s is true 60% of the time."
    assert waiting.tips == ()


def test_while_others_think_it_reads_their_bids():
    waiting = advice(game("55123 52234 66234").bid(2, 5).bid(3, 5), seat=0)
    odds = re.fullmatch(
        r"jack’s bid of three 5s is true (9\d%) of the time.", str(waiting.headline)
    )
    assert str(waiting.detail).endswith(
        "jack has bid 5s, so probably holds some. "
        f"The chance of three 5s is 84% by your dice alone, and {odds[1]} given the bids."
    )


def test_after_a_reveal_it_says_what_happened_and_whether_the_move_was_sound():
    told = advice(game("55552 66234").bid(4, 5).call_liar(), seat=1, phase="reveal")
    assert str(told.headline) == "The bid was four 5s. There were four, so your call lost."
    assert re.fullmatch(
        r"You lose a die. From what you knew, your call would win \d\d% of the time. "
        "It was sound, though it lost.",
        str(told.detail),
    )


def test_after_a_poor_move_it_names_the_one_that_it_had_suggested():
    table = game("55523 66234").bid(2, 5)
    told = advice(table.call_liar(), seat=1, phase="reveal")
    assert str(told.detail).endswith(f"move was to {str(advice(table).tips[0].label).lower()}.")


def test_it_says_that_shedding_is_good():
    table = game("55 66", "snyd").bid(2, 5).call_liar()
    told = advice(table, seat=0, phase="reveal")
    assert str(told.detail).startswith("You shed a die, which is good.")


def test_an_opener_is_told_the_least_opening_the_aim_of_marks_and_where_ones_rank():
    opening = advice(game("552 223 346", "chui-niu"))
    assert str(opening.headline).startswith("Open with four 5s (65% likely).")
    assert str(opening.detail).endswith(
        "The opening bid must be for at least four dice. "
        "The aim is to have the fewest marks: each round’s loser takes one. "
        "Ones are wild, until someone bids them. Ones rank above every other face."
    )


def test_it_says_when_a_bid_on_ones_has_ended_the_wilds():
    assert "they are not wild" in str(advice(game("552 223", "chui-niu").bid(3, 1)).detail)


def test_a_raise_to_fewer_stars_is_explained():
    turn = advice(game("55523 11234", "stars").bid(3, 6))
    assert str(turn.headline).startswith("Bid two stars (a sure bid that ranks higher)")
    assert "just below twice as many" in str(turn.detail)


@pytest.mark.parametrize(
    ("quantity", "headline", "suggested"),
    [
        (5, "Let it pass: “liar” wins {} of the time, too little out of turn.", None),
        (7, "Call “liar” out of turn: it wins {} of the time.", {"type": "liar"}),
    ],
)
def test_out_of_turn_it_wants_more_than_evens(quantity, headline, suggested):
    table = game("22 33 54 66", "chui-niu", least_opening="one").bid(quantity, 5)
    told = advice(table, seat=2)
    assert (str(told.headline), told.suggested) == (headline.format(told.tips[0].odds), suggested)
    assert [tip.move for tip in told.tips] == [{"type": "liar"}]


def test_it_is_warier_of_a_face_that_several_have_bid_and_says_so_again_afterwards():
    rolled = game("22 33 44 56", "chui-niu")
    one, two = (advice(rolled.bid(5, face).bid(6, 5), seat=3) for face in (2, 5))
    assert one.tips[0].chance > two.tips[0].chance + 0.05
    assert two.suggested is None
    table = rolled.bid(5, 5).bid(6, 5).then(Call(3, "liar"))
    assert str(advice(table, seat=3, phase="reveal").detail).endswith("better to let the bid pass.")


def test_it_suggests_calza_only_if_it_is_likely_and_there_is_a_die_to_win():
    def headline(bid, **settings):
        return str(advice(game("2 3 55", "calza", **settings).bid(2, 2).bid(*bid), seat=0).headline)

    assert headline((2, 5)).startswith("Let it pass: “spot on” wins")
    assert "your cup is full" in headline((2, 5), dice=1)
    likely = advice(game("2 3 11", "calza").bid(1, 2).bid(1, 3).bid(1, 4).bid(2, 1), seat=2)
    assert likely.suggested == {"type": "exact"}


def test_after_a_needless_call_out_of_turn_it_tells_of_the_mark_and_the_odds():
    table = game("55 53 54 66", "chui-niu", least_opening="one").bid(4, 5)
    odds, table = advice(table, seat=2).tips[0].odds, table.then(Call(2, "liar"))
    assert str(advice(table, seat=2, phase="reveal").detail) == (
        "You take a mark. The aim is to have the fewest. "
        f"From what you knew, your call would win {odds} of the time. "
        "Out of turn, it was better to let the bid pass."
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
    for _, state in islice(playout(*game, leaving=0), 40):
        you = (own := seen(state, 0))["you"]
        headline, detail, tips, suggested = advise(own)
        moves = you["moves"] + you["interruptions"]
        assert 0 < len(str(headline)) <= 105
        assert all(tip.move in moves for tip in tips)
        assert bool(tips) == bool(moves and you["hand"])
        assert suggested == tips[0].move if suggested else not (tips and you["moves"])
        if suggested:
            sure = tips[0].chance == 1 and suggested["type"] == "bid"
            assert ("a sure bid" if sure else str(tips[0].odds)) in str(headline)
        words = " ".join(map(str, [headline, detail, *(part for tip in tips for part in tip)]))
        assert not (state.rules.stars and re.search(r"one 1\b|\b1s\b|\b[Oo]nes\b", words))
