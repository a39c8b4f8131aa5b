import pytest
from hypothesis import given

from games.records.record import read_record
from games.review.decisions import decision_at
from games.review.honours import MOST, Honour, honours_of
from games.review.summary import review
from tests.engine.playouts import any_game, any_game_aloud, examples, random_record
from tests.review.stories import story

CALLS = ("liar", "spot_on")


def honour(record, *kinds):
    return next((each for each in honours_of(record) if each.kind in kinds), None)


def losses(*losers, players=2, dice=3, **settings):
    """A game in which these seats lose a round each, in turn. "1 leaves" is a departure."""
    held, rounds = [dice] * players, []
    for loser in losers:
        hands = " ".join("2" * count or "-" for count in held)
        if isinstance(loser, str):
            held[seat := int(loser[0])] = 0
            rounds.append(f"{hands}: leave from {seat}")
            continue
        caller = next(seat for seat in range(players) if held[seat] and seat != loser)
        rounds.append(f"{hands}: 1 6 from {loser}, liar from {caller}")
        shedding = settings.get("penalty") == "others_shed_one"
        held = [max(0, count - ((seat == loser) != shedding)) for seat, count in enumerate(held)]
    return story(*rounds, aloud=True, **settings)


def snyd(*losers, **table):
    return losses(*losers, penalty="others_shed_one", **table)


def for_marks(*losers, players=2):
    hands = " ".join("2" * players)
    rounds = [f"{hands}: 1 6 from {seat}, liar from {(seat + 1) % players}" for seat in losers]
    return story(*rounds, aloud=True, penalty="loser_takes_mark", rounds=len(losers))


def test_the_boldest_bluff_is_the_least_likely_false_bid_that_was_raised():
    game = story("22 33: 1 4, 2 5, 3 5, liar", "2 33: 1 6, liar")
    assert honour(game, "bluff") == Honour("bluff", 1, 2, 2, 5, 0, pytest.approx(1 / 36))


@pytest.mark.parametrize(
    "told",
    [
        "22 55: 2 5, 3 5, liar",  # It was unlikely, but true.
        "22222 33333: 1 5, 5 6, liar",  # It was false, but likely.
        "22 33: 2 5, liar",
        "22 33: 2 5, leave",
        "22 33: 2 5 by clock, 3 5, liar",
        "22 33: 2 5 by bot, 3 5, liar",
    ],
)
def test_other_bids_are_no_bluff_that_stood(told):
    assert honour(story(told), "bluff") is None


def test_a_bot_bluffs_for_itself_in_its_own_seat():
    game = story("22 33: 2 5 by bot, 3 5, liar") | {"bots": ["bosun", None]}
    assert honour(game, "bluff").seat == 0


def test_a_bluff_is_counted_as_a_call_would_have_counted_it_then():
    ones_bid_later = story("22 13: 2 5, 3 1, liar", wild_ones="until_bid")
    assert honour(ones_bid_later, "bluff").found == 1
    ones_bid_before = story("13 22: 1 1, 2 5, 3 5, liar", wild_ones="until_bid")
    assert honour(ones_bid_before, "bluff").found == 0
    assert honour(story("33 12: 4 5, 5 5, liar", preset="snyd"), "bluff").found == 3


def test_aloud_an_earlier_bid_on_ones_is_nobodys_bluff():
    game = story("22 33: 1 1, 2 5 from 0, liar from 1", aloud=True, wild_ones="until_bid")
    assert honour(game, "bluff") is None


def test_the_best_liar_is_the_sound_one_nearest_to_evens():
    game = story("222 345: 4 6, liar", "22 345: 2 6, liar", "2 345: 4 6, liar")
    assert honour(game, *CALLS) == Honour("liar", 1, 5, 2, 6, chance=pytest.approx(35 / 36))


def test_a_liar_that_was_nearer_to_evens_but_unsound_gives_way():
    game = story("222 666: 1 5, liar", "22 333: 3 6, liar")
    assert honour(game, *CALLS).move == 5


def test_a_right_spot_on_beats_any_liar():
    game = story("22 33: 1 5, liar", "2 33: 1 2, exact", preset="spot-on")
    assert honour(game, *CALLS) == Honour("spot_on", 1, 5, 1, 2, chance=pytest.approx(1 / 6))


@pytest.mark.parametrize(
    "told",
    [
        "55 33: 2 5, liar",
        "22 33: 2 5, liar by clock",
        "22 33: 2 5, liar by bot",
        "22 33: 4 6, liar",  # There was no other move.
        "222222 333333: 1 5, liar",  # It won against the odds.
    ],
)
def test_a_call_that_was_wrong_or_rash_or_not_chosen_is_not_the_best(told):
    assert honour(story(told), *CALLS) is None


def test_aloud_a_call_is_sound_only_if_it_was_likely_to_win():
    assert honour(story("22 33: 1 5, liar from 1", aloud=True), *CALLS).seat == 1
    assert honour(story("222222 333333: 1 5, liar from 1", aloud=True), *CALLS) is None


def test_a_comeback_leads_to_the_roll_at_the_winners_low_point():
    game = losses(0, 0, 0, 1, 1, 1, 1, dice=4)
    assert honour(game, "comeback") == Honour("comeback", 0, 9, had=1, leader_had=4)


def test_one_die_behind_or_catching_up_to_lose_is_no_comeback():
    assert honour(losses(0, 1, 1, 1), "comeback") is None
    assert honour(losses(0, 0, 1, 1, 0), "comeback") is None


def test_a_leader_who_left_was_not_caught():
    assert honour(losses(0, 0, "1 leaves"), "comeback") is None
    assert honour(snyd(0, 0, "1 leaves"), "comeback") is None


def test_in_snyd_whoever_holds_more_dice_is_behind():
    assert honour(snyd(0, 0, 1, 1, 1), "comeback") == Honour("comeback", 0, 6, had=3, leader_had=1)
    assert honour(snyd(0, 0, 0), "comeback") is None


def test_in_snyd_a_comeback_need_only_get_out():
    game = snyd(0, 0, 1, 1, 1, players=3)
    assert honour(game, "comeback").seat == 0
    assert honour(game, "flawless").seat == 2


def test_a_flawless_game_leads_to_its_last_call():
    assert honour(losses(1, 1, 1), "flawless") == Honour("flawless", 0, 8)
    assert honour(snyd(1, 1, 1), "flawless") == Honour("flawless", 0, 8)


def test_a_game_that_was_short_or_shared_or_had_a_loss_is_not_flawless():
    for game in (
        losses(1, 0, 1, 1),
        losses(1, 1, "1 leaves"),
        losses(1, 2, 3, players=4, dice=1),
        snyd(1, 0, 1, 1),
        snyd(2, 2, 2, players=3),
    ):
        assert honour(game, "flawless") is None


def test_under_marks_whoever_has_more_is_behind_and_a_draw_is_no_comeback():
    assert honour(for_marks(0, 0, 1, 1, 1), "comeback") == Honour("comeback", 0, 6, had=2)
    assert honour(for_marks(1, 1, 0), "comeback") is None
    assert honour(for_marks(0, 0, 1, 1), "comeback") is None


def test_under_marks_only_a_sole_winner_with_none_is_flawless():
    assert honour(for_marks(1, 1, 1), "flawless") == Honour("flawless", 0, 8)
    for game in (for_marks(1, 0, 1, 1), for_marks(1, 1), for_marks(1, 1, 1, players=3)):
        assert honour(game, "flawless") is None


def test_a_die_that_was_won_back_was_still_lost():
    game = story(
        "222 222 222: 1 6 from 0, liar from 1",
        "22 222 222: 8 2 from 1, exact from 0",
        *(f"222 {'2' * dice} 222: 1 6 from 1, liar from 0" for dice in (3, 2, 1)),
        "222 - 222: leave from 2",
        exact_call="regain_one",
        aloud=True,
    )
    assert review(game).end.dice == (3, 0, 0)
    assert honour(game, "flawless") is None


def test_between_equals_an_honour_goes_to_someone_who_has_none():
    game = story("22 33: 2 5, 2 6, 3 6, liar", "2 33: 1 2, 2 3, 3 3, liar")
    assert [(each.kind, each.seat) for each in honours_of(game)] == [("bluff", 0), ("liar", 1)]


@pytest.mark.parametrize(("bots", "person"), [(["bosun", None], 1), ([None, "bosun"], 0)])
def test_between_equals_an_honour_goes_to_a_person(bots, person):
    game = story("22 33: 2 5, 2 6, 3 6, leave") | {"bots": bots}
    for entry in game["log"]:
        entry.pop("by", None)
    assert honour(game, "bluff").seat == person


def test_a_game_that_was_called_off_has_none():
    game = story("22 33: 2 5, 3 5, liar")
    assert honours_of(game)
    assert honours_of(game | {"aborted": True}) == []


@examples(80)
@given(any_game | any_game_aloud)
def test_under_any_rules_an_honour_agrees_with_the_review(game):
    record = random_record(*game)
    honours, steps = honours_of(record), list(read_record(record).steps())
    assert len({each.kind for each in honours}) == len(honours) <= MOST
    for each in honours:
        step = steps[each.move]
        if each.kind == "comeback":
            had = step.after.marks or step.after.dice
            assert (had[each.seat], each.leader_had in had) == (each.had, True)
        elif each.kind != "flawless":
            decision = decision_at(record, step)
            assert (decision.seat, decision.bid) == (each.seat, (each.quantity, each.face))
            assert decision.made.plain == each.chance
            assert decision.bluff if each.kind == "bluff" else decision.reveal.caller_was_right
            assert not (each.kind == "liar" and decision.mistake)
