"""Who is waited for, and whose agreement still holds."""

from datetime import timedelta

import pytest

from accounts.refusals import Conflict
from games.actions import lobbies, matchmaking, presence
from games.models import Ticket
from games.social.rematches.actions import answers, settling

DAY = timedelta(days=1).total_seconds()


@pytest.fixture(params=["closes the page", "leaves", "queues", "is matched", "is challenged"])
def goes(request, person, rulesets, match, accepted, frozen):
    """Each way of going, after which the others stay for long enough to be told."""

    def goes(ended, name):
        others = [other for other in ended.names if other != name]
        if request.param == "closes the page":
            return ended.wait(frozen, 13, *others)
        if request.param == "leaves":
            lobbies.leave_lobby(ended.lobby, person(name))
        elif request.param == "queues":
            matchmaking.join_queue(person(name), rulesets["snyd"])
        elif request.param == "is matched":
            match(name, "ned")
        else:
            accepted(name, "ned")
        return ended.wait(frozen, 1, *others)

    return goes


def test_it_starts_with_no_other_tap_when_the_last_undecided_goes(trio, goes, frozen):
    assert trio.agree("anne", "jack").wait(frozen, 1, "anne", "jack", "mary").rematch is None
    assert sorted(goes(trio, "mary").rematch.names) == ["anne", "jack"]


def test_an_offer_goes_with_whoever_made_it(trio, goes):
    assert goes(trio.agree("anne"), "anne").knocked == {}
    assert trio.agree("jack").rematch is None
    assert sorted(trio.agree("mary").rematch.names) == ["jack", "mary"]


def test_an_offer_does_not_come_back_with_its_maker(duel, frozen):
    duel.agree("anne").wait(frozen, 13, "jack").wait(frozen, 1, "anne", "jack")
    assert duel.agree("jack").rematch is None


def test_nobody_is_dealt_in_between_going_and_being_marked_as_away(duel, frozen):
    duel.agree("anne")
    frozen.shift(13)
    assert duel.agree("jack").rematch is None


def test_an_offer_starts_nothing_once_its_page_has_closed(duel, person, frozen):
    answers.close_page(duel.agree("anne").game, person("anne"))
    assert duel.agree("jack").wait(frozen, 5, "jack").rematch is None
    assert duel.news("jack") == "Waiting for anne."
    assert duel.wait(frozen, 8, "jack").knocked == {"anne": "jack"}


def test_an_offer_survives_a_reload(duel, person, frozen):
    answers.close_page(duel.agree("anne").game, person("anne"))
    assert duel.agree("jack").wait(frozen, 5, "anne", "jack").rematch


def test_someone_on_another_page_is_knocked_and_may_accept_from_there(duel, frozen):
    duel.wait(frozen, 60, "anne").agree("anne")
    assert (duel.news("anne"), duel.knocked) == ("Waiting for jack, who is away.", {"jack": "anne"})
    assert not duel.agree("jack").rematch.game.seats.filter(away=True)


def test_the_offerer_is_told_when_the_other_joins_the_queue(duel, person, rulesets, frozen):
    version = duel.agree("anne").lobby.version
    matchmaking.join_queue(person("jack"), rulesets["snyd"])
    assert duel.wait(frozen, 1, "anne").lobby.version > version
    assert (duel.news("anne"), duel.knocked) == ("jack has left.", {})


def test_agreeing_gives_up_a_place_in_the_queue_but_not_a_programs(duel, person, rulesets):
    for program in (False, True):
        matchmaking.join_queue(person("jack"), rulesets["snyd"], program=program)
    assert duel.agree("anne", "jack").rematch
    assert list(Ticket.objects.values_list("program", flat=True)) == [True]


def test_someone_in_another_quick_match_cannot_agree_until_they_are_out_of_it(duel, match):
    other = match("jack", "mary", "ned")
    with pytest.raises(Conflict, match="another quick match"):
        duel.agree("jack")
    other.move("leave", other.names.index("jack"))
    assert duel.agree("jack", "anne").rematch


def test_an_offer_deals_nobody_in_behind_a_game_that_has_just_begun(duel, accepted):
    duel.agree("anne")
    accepted("anne", "mary")
    assert duel.agree("jack").rematch is None


def test_someone_under_another_live_clock_is_not_asked_and_cannot_agree(duel, sit_down):
    other = sit_down("jack", "mary")
    assert (duel.agree("anne").news("anne"), duel.knocked) == ("jack has left.", {})
    with pytest.raises(Conflict, match="middle of another game"):
        duel.agree("jack")
    other.move("leave", 0)
    assert duel.agree("jack").rematch


def test_a_slow_game_or_a_programs_holds_nobody_up(duel, accepted):
    accepted("anne", "mary", turn_seconds=86400)
    accepted("jack", "mary", by_token=["jack"])
    assert duel.again()


def test_a_program_may_have_a_rematch_during_other_games(challenge, accepted, sit_down):
    ended = challenge(by_token=["anne", "jack"])
    accepted("anne", "jack", by_token=["anne", "jack"])
    sit_down("anne", "jack")
    assert ended.again()


def test_a_rematch_is_their_one_quick_match(duel, person, rulesets):
    rematch = duel.again()
    assert matchmaking.join_queue(person("anne"), rulesets["snyd"]).game_id == rematch.id


def test_a_program_is_there_for_as_long_as_it_calls(match, person, frozen):
    ended = match("anne", "jack", "mary", programs=True).finish().agree("anne", "jack")
    assert ended.wait(frozen, 30).rematch is None
    assert ended.knocked == {}
    for name in ("anne", "jack"):
        presence.stamp_caller(ended.lobby.pk, person(name).pk)
    assert sorted(ended.wait(frozen, 6).rematch.names) == ["anne", "jack"]


def test_nobody_is_left_out_for_an_outage(match, person, frozen):
    ended = match("anne", "jack", "mary", programs=True).finish().agree("anne", "jack")
    frozen.shift(40)
    for name in ("anne", "jack"):
        presence.stamp_caller(ended.lobby.pk, person(name).pk)
    settling.review_offers()
    assert ended.rematch is None


def test_a_slow_offer_lasts_and_needs_nobody_there(challenge, match, frozen):
    ended = challenge(turn_seconds=86400).agree("anne")
    ended.wait(frozen, 2.9 * DAY)
    assert (ended.news("anne"), ended.knocked) == ("Waiting for jack.", {"jack": "anne"})
    match("anne", "jack")
    assert ended.agree("jack").rematch.game.clock.slow


def test_a_slow_offer_runs_out_after_three_days(challenge, frozen):
    ended = challenge(turn_seconds=86400).agree("anne").wait(frozen, 3 * DAY)
    assert (ended.knocked, ended.game.rematch.review_at) == ({}, None)
    assert ended.agree("jack").rematch is None


def test_the_task_reads_no_slow_offer_until_it_is_due(challenge, django_assert_num_queries):
    challenge(turn_seconds=86400).agree("anne")
    with django_assert_num_queries(1):
        settling.review_offers()
