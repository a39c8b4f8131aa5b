"""Who gets a card or a notice, and when they are left in peace."""

import pytest
from django.utils.html import strip_tags

from accounts.actions import block
from accounts.refusals import Conflict
from games.engine.clocks import DAY
from games.social.actions import dismiss
from games.social.rendering import knocks_region
from games.social.selectors import knocks_for


def test_each_is_asked_by_the_first_whom_no_block_hides(trio, person):
    block(person("anne"), person("jack"))
    assert trio.agree("jack").knocked == {"mary": "jack"}
    assert trio.agree("mary").knocked == {"anne": "mary"}


def test_a_block_during_an_offer_brings_the_next_players_card(trio, person, frozen):
    assert trio.agree("jack", "mary").knocked == {"anne": "jack"}
    block(person("anne"), person("jack"))
    assert trio.wait(frozen, 1, "anne", "jack", "mary").knocked == {"anne": "mary"}


def test_a_card_that_is_dismissed_comes_again_only_with_a_new_offer(challenge, person, frozen):
    ended, jack = challenge(turn_seconds=DAY).agree("anne"), person("jack")
    dismiss(jack, knocks_for(jack.pk)[0].pk)
    assert ended.wait(frozen, DAY).agree("anne").knocked == {}
    frozen.shift(2 * DAY)
    assert ended.agree("anne").knocked == {"jack": "anne"}


def test_whoever_accepted_a_challenge_by_token_gets_a_card(challenge):
    assert challenge(by_token=["jack"]).agree("anne").knocked == {"jack": "anne"}


def test_a_slow_offer_is_a_notice_too_but_only_once(challenge, person, notices):
    live, slow = challenge(), challenge(turn_seconds=DAY)
    jack = notices.subscribe(person("jack"))
    live.agree("anne")
    assert notices.of(jack) == []
    slow.agree("anne")
    [notice] = notices.of(jack)
    assert (notice.title, notice.path) == ("anne wants a rematch", slow.lobby.get_absolute_url())
    slow.decline("anne").agree("anne")
    assert (notices.of(jack), slow.knocked) == ([], {"jack": "anne"})


@pytest.mark.parametrize(("clock", "declines"), [(45, 2), (DAY, 1)])
def test_after_enough_declines_only_the_decliner_may_offer(challenge, frozen, clock, declines):
    ended = challenge(turn_seconds=clock)
    for _ in range(declines):
        assert not ended.panel("anne")["alone"]
        ended.agree("anne").decline("jack")
    with pytest.raises(Conflict, match="Only someone who declined"):
        ended.agree("anne")
    assert ended.news("anne") == "jack has declined. Only they can offer again."
    assert (ended.panel("anne")["alone"], ended.knocked) == (True, {})
    assert ended.agree("jack", "anne").rematch


def test_the_others_may_go_on_without_asking_whoever_has_declined_twice(trio):
    for _ in range(2):
        trio.agree("anne").decline("jack").decline("anne")
    assert trio.agree("anne").knocked == {"mary": "anne"}
    assert sorted(trio.agree("mary").rematch.names) == ["anne", "mary"]


def test_a_slow_rematchs_cards_give_its_terms_and_then_its_start(
    challenge, person, django_capture_on_commit_callbacks
):
    def cards(name):
        return " ".join(strip_tags(str(knocks_region(person(name).pk))).split())

    ended = challenge(turn_seconds=DAY, dice=2).agree("anne")
    assert "1 day a turn · 2 dice each" in cards("jack")
    rematch = ended.agree("jack").rematch
    assert ("jack has accepted the rematch" in cards("anne"), cards("jack")) == (True, "")
    with django_capture_on_commit_callbacks(execute=True):
        rematch.finish()
    assert "rematch" not in cards("anne")
