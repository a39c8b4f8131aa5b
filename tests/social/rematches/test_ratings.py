"""A rematch is rated as a quick match would be, and keeps to the queue's other rules."""

import pytest
from django.urls import reverse

from accounts.models import User
from accounts.refusals import TooMany
from games.models import Pool, Ruleset


def test_a_pair_gets_three_rated_games_and_is_told_beforehand(duel):
    game, played = duel, []
    for _ in range(4):
        said, game = game.panel("anne")["stakes"], game.again().finish()
        played.append((said, game.game.pool, game.game.meeting))
    assert played == [("rated", "duel", 2), ("rated", "duel", 3), *[("unrated", "", 4)] * 2]
    assert "met_too_often" in game.game.remarks


@pytest.mark.parametrize(
    ("programs", "pools"),
    [(False, (Pool.TABLE, Pool.DUEL)), (True, (Pool.PROGRAM_TABLE, Pool.PROGRAM_DUEL))],
)
def test_the_pool_is_that_of_those_who_play(match, programs, pools):
    three = match("anne", "jack", "mary", programs=programs).finish().again().finish()
    two = three.agree("anne", "jack").decline("mary").rematch
    assert (three.game.pool, two.game.pool) == pools


def test_it_may_depend_on_who_plays(match):
    for _ in range(2):
        match("anne", "jack").finish()
    ended = match("anne", "jack", "mary").finish()
    assert ended.agree("mary").panel("anne")["stakes"] == "depends"
    assert ended.decline("jack").panel("anne")["stakes"] == "rated"
    assert ended.agree("anne").rematch.game.pool == Pool.DUEL


def test_a_game_that_was_one_too_many_has_no_rated_rematch(match):
    for _ in range(3):
        match("anne", "jack").finish()
    ended = match("anne", "jack", "mary").finish()
    game = ended.agree("anne", "mary").decline("jack").rematch.game
    assert (game.rated, game.remarks) == (False, ())


def test_nor_has_an_unrated_ruleset_that_has_since_become_rated(match, rulesets):
    rulesets["pirate"].rated = False
    ended = match().finish()
    Ruleset.objects.update(rated=True)
    assert not ended.again().game.rated


def test_nor_has_a_rated_game_once_its_ruleset_is_unrated(duel):
    Ruleset.objects.update(rated=False)
    assert duel.panel("anne")["stakes"] == "unrated"
    assert not duel.again().game.rated


def test_a_guest_who_signs_up_keeps_their_offer_and_it_stays_unrated(match, client_of):
    guest = User.objects.create_guest("Will")
    ended = match("anne", guest).finish().agree(guest)
    client_of(guest).post(reverse("signup"), {"username": "Turner", "password1": "a long one, too"})
    assert ended.news("anne") == "Turner wants a rematch."
    assert not ended.agree("anne").rematch.game.rated


def call_off(game):
    """The opener lets their first turn run out."""
    while not game.table.over:
        game.meet_deadline()
    assert game.game.status == "aborted"
    return game


def test_a_game_that_was_called_off_has_a_rated_rematch_and_is_no_meeting(match, frozen):
    game = call_off(match()).again().game
    assert (game.pool, game.meeting) == (Pool.DUEL, 1)


def test_a_deserter_whose_page_is_open_holds_nobody_up(match, frozen):
    ended = call_off(match("anne", "jack", "mary"))
    _deserter, *others = ended.names
    assert ended.agree(*others).rematch.names == others


def test_someone_who_is_sitting_out_gets_no_rematch(match, frozen):
    ended = call_off(match())
    for _ in range(2):  # The opening passes, so the first to desert has now done so twice.
        ended = call_off(ended.again())
    deserter, other = ended.names
    with pytest.raises(TooMany, match="let the clock run out on 2"):
        ended.agree(other, deserter)
    assert ended.rematch is None
