"""Offering, accepting, declining and withdrawing, and the game that follows."""

import pytest

from accounts.refusals import Conflict, TooMany
from games.actions import lobbies, play, staff
from games.engine.clocks import DAY
from games.models import Ruleset
from games.social.rematches.actions.answers import OFFERS
from games.social.rematches.models import Answer


def test_an_offer_is_seen_and_its_acceptance_starts_the_lobbys_next_game(duel):
    version = duel.lobby.version
    assert duel.agree("anne").rematch is None
    assert duel.lobby.version > version
    assert (duel.news("anne"), duel.news("jack")) == ("Waiting for jack.", "anne wants a rematch.")
    assert duel.knocked == {"jack": "anne"}

    rematch = duel.agree("jack").rematch
    assert (duel.lobby.game_id, rematch.game.running, duel.knocked) == (rematch.id, True, {})


def test_it_has_the_first_games_terms_though_the_ruleset_has_changed(duel):
    Ruleset.objects.update(dice=2, turn_seconds=99, listed=False)
    first, second = duel.game.terms(), duel.again().game.terms()
    assert first.pop("seed") != second.pop("seed")
    assert first == second


def test_the_opening_goes_round_the_table(trio):
    a, b, c = trio.names
    game, orders = trio, []
    for _ in range(3):
        game = game.again()
        assert game.table.turn == 0
        orders.append(game.finish().names)
    assert orders == [[b, c, a], [c, a, b], [a, b, c]]


@pytest.mark.parametrize(("declines", "order"), [(0, (1, 2)), (1, (2, 0)), (2, (1, 0))])
def test_the_last_to_decline_starts_it_for_the_others(trio, declines, order):
    names = trio.names
    playing = [names[seat] for seat in order]
    assert trio.agree(*playing).rematch is None
    assert trio.decline(names[declines]).rematch.names == playing
    assert [str(member) for member in trio.lobby.members.all()] == playing
    assert trio.lobby.size == 2


def test_someone_who_played_only_bots_needs_nobody_and_the_bots_stay(match, person, frozen):
    game = match("anne", bots=["bosun", "bosun", "captain"])
    play.resign_if_playing(game.id, person("anne").pk)
    first, *rest = game.play_out().names
    assert game.agree("anne").rematch.names == [*rest, first]


def test_a_decline_ends_the_offer_and_is_told(duel):
    duel.agree("anne").decline("jack")
    assert (duel.news("anne"), duel.news("jack")) == ("jack has declined.", "You declined.")
    assert (duel.panel("anne")["agreed"], duel.knocked) == (False, {})
    assert duel.agree("jack").rematch is None
    assert duel.news("anne") == "jack wants a rematch."


def test_an_offer_that_was_withdrawn_cannot_be_accepted(duel):
    duel.agree("anne").decline("anne")
    assert (duel.news("jack"), duel.knocked) == ("anne has withdrawn.", {})
    assert duel.agree("jack").rematch is None


def test_the_others_go_on_without_whoever_withdraws(trio):
    trio.agree("anne", "jack").decline("anne")
    assert trio.knocked == {"mary": "jack"}
    assert sorted(trio.agree("mary").rematch.names) == ["jack", "mary"]


def test_a_crowd_is_counted_and_not_named(match):
    ended = match("anne", "jack", "mary", "ned").finish().agree("anne")
    assert ended.news("anne") == "Waiting for 3 players."
    assert ended.agree("jack").news("ned") == "anne and jack want a rematch."


def test_someone_who_declined_may_change_their_mind(trio):
    assert len(trio.agree("anne").decline("jack").agree("jack", "mary").rematch.names) == 3


def test_there_is_nothing_to_decline_before_an_offer(trio):
    assert trio.decline("mary").agree("anne", "jack").rematch is None


def test_a_tap_that_arrives_twice_acts_once(trio, frozen):
    def stored():
        return list(Answer.objects.order_by("pk").values())

    for tap in (lambda: trio.agree("anne"), lambda: trio.decline("jack")):
        tap()
        before = stored()
        frozen.shift(1)
        tap()
        assert stored() == before
    rematch = trio.agree("mary", "mary").rematch.finish()
    assert trio.agree("mary", "anne", "jack").decline("anne").rematch.id == rematch.id
    assert trio.lobby.games.count() == 2


def test_an_offer_runs_out(duel, frozen):
    duel.agree("anne").wait(frozen, 119, "anne", "jack")
    version = duel.lobby.version
    assert duel.wait(frozen, 0.5, "anne", "jack").lobby.version == version
    assert duel.wait(frozen, 1, "anne", "jack").lobby.version > version
    assert (duel.news("anne"), duel.news("jack")) == ("Your offer has run out.", "")
    assert duel.agree("jack").rematch is None


def test_offers_have_a_limit_and_acceptances_have_none(duel, settings):
    settings.RATE_LIMITS = True
    for _ in range(OFFERS.count):
        duel.agree("anne", "anne").decline("anne")
    with pytest.raises(TooMany, match="offered this rematch several times"):
        duel.agree("anne")
    assert duel.agree("jack", "anne").rematch


def test_whoever_has_left_is_told_of_and_cannot_be_played(duel, person, frozen):
    lobbies.leave_lobby(duel.agree("anne").lobby, person("jack"))
    assert (duel.news("anne"), duel.panel("anne")["alone"]) == ("jack has left.", True)
    assert not duel.wait(frozen, 1, "anne").panel("anne")["agreed"]
    assert duel.knocked == {}
    for name, why in (("anne", "Everyone else has left"), ("jack", "You have left")):
        with pytest.raises(Conflict, match=why):
            duel.agree(name)


def test_a_table_that_closes_takes_its_offer_with_it(duel, frozen):
    staff.close_lobby(duel.agree("anne").lobby)
    with pytest.raises(Conflict, match="closed"):
        duel.agree("jack")
    assert duel.wait(frozen, 1).knocked == {}
    assert duel.game.rematch.review_at is None


def test_a_challenge_is_played_again_under_its_own_clock(challenge):
    game = challenge(turn_seconds=45).again().game
    assert (game.kind, game.turn_seconds, game.private) == ("challenge", 45, False)
    assert not game.rated


def test_a_slow_challenges_rematch_keeps_its_two_dice(challenge):
    game = challenge(turn_seconds=DAY, dice=2).again().game
    assert (game.turn_seconds, game.state["dice"]) == (DAY, [2, 2])


def test_a_challenges_rematch_counts_among_a_persons_lobbies(challenge, gather, settings):
    ended = challenge()
    for _ in range(10):
        gather("anne")
    settings.RATE_LIMITS = True
    with pytest.raises(TooMany, match="10 lobbies"):
        ended.agree("anne")
