from contextlib import ExitStack
from datetime import timedelta

import pytest
from django.urls import reverse
from websockets.exceptions import InvalidStatus

from accounts.actions import ban, block, delete_account, gather_data
from accounts.actions.guests import merge_guest
from accounts.models import User
from games import events
from games.actions import lobbies
from games.consumers.page import OVER_LIMIT, SOCKETS_PER_PERSON
from games.social import actions
from games.social.models import Knock
from games.social.selectors import knocks_for
from tests.clients import Caller, Socket, start

AN_HOUR = timedelta(hours=1)


@pytest.fixture
def anne(person):
    return person("anne")


@pytest.fixture
def jack(person):
    return person("jack")


def knock(sender, *users, about="1", lasts=AN_HOUR):
    actions.knock(sender, [user.pk for user in users], "test", about, lasts=lasts)


def shown(user):
    return [(one.sender.name, one.about) for one in knocks_for(user.pk)]


def test_the_newest_three_are_shown_and_dismissing_one_brings_up_the_next(
    anne, jack, client_of, frozen
):
    for about in "1234":
        frozen.shift(1)
        knock(anne, jack, anne, about=about)
    assert ([about for _, about in shown(jack)], shown(anne)) == (["4", "3", "2"], [])
    dismiss = reverse("dismiss_knock", args=[knocks_for(jack.pk)[0].pk])
    for user, newest in ((anne, "4"), (jack, "3")):
        assert client_of(user).post(dismiss).status_code == 204
        assert shown(jack)[0] == ("anne", newest)


def test_a_knock_replaces_the_last_about_the_same_thing(anne, jack, person):
    knock(anne, jack)
    actions.take_back("test", "1")
    assert shown(jack) == []
    knock(person("mary"), jack)
    assert shown(jack) == [("mary", "1")]


@pytest.mark.parametrize("by_sender", [True, False])
def test_a_block_either_way_ends_knocks_and_stops_more(anne, jack, by_sender):
    knock(anne, jack)
    block(*((anne, jack) if by_sender else (jack, anne)))
    knock(anne, jack, about="2")
    assert shown(jack) == []


def test_a_call_to_a_table_ends_for_whoever_comes_and_for_all_when_it_closes(
    anne, jack, person, rulesets
):
    mary, table = person("mary"), lobbies.open_lobby(anne, rulesets["pirate"], 4)
    actions.knock(anne, [jack.pk, mary.pk], "invitation", table.code, lasts=AN_HOUR)
    knock(anne, jack, about=table.code)  # Another kind, whose id only looks the same.
    lobbies.join_lobby(table, jack)
    assert [[one.kind for one in knocks_for(user.pk)] for user in (jack, mary)] == [
        ["test"],
        ["invitation"],
    ]
    for user in (anne, jack):
        lobbies.leave_lobby(table, user)
    assert shown(mary) == []


def test_pages_are_told_of_a_knock_that_ran_out_or_whose_event_was_lost(
    anne, jack, frozen, monkeypatch
):
    knock(anne, jack)
    told = []
    monkeypatch.setattr(events, "send_own_change", told.append)
    for seconds, expected in ((5, [jack.pk]), (60, []), (3540, [jack.pk]), (60, [])):
        frozen.shift(seconds)
        told.clear()
        actions.catch_up({anne.pk, jack.pk})
        assert told == expected
    actions.forget_old_knocks()
    assert not Knock.objects.exists()


@pytest.mark.parametrize("close", [ban, delete_account])
def test_knocks_are_downloaded_and_go_with_either_account(anne, jack, person, close):
    knock(anne, jack)
    knock(person("mary"), anne)
    assert [one["from"] for one in gather_data(anne)["knocks"]] == ["mary"]
    close(anne)
    assert not Knock.objects.exists()


def test_a_guests_knocks_follow_them_into_their_account(anne, jack):
    guest = User.objects.create_guest("Gull")
    knock(anne, guest, jack)
    knock(anne, guest, about="2")
    knock(guest, anne, jack, about="3")
    merge_guest(guest, jack)
    assert sorted(shown(jack)) == [("anne", "1"), ("anne", "2")]
    assert (shown(anne), shown(guest)) == ([("jack", "3")], [])


def test_a_guest_brings_no_knock_across_the_accounts_blocks(anne, jack):
    guest = User.objects.create_guest("Gull")
    knock(anne, guest)
    knock(guest, anne)
    block(jack, anne)
    merge_guest(guest, jack)
    assert shown(jack) == shown(anne) == []


def test_a_knock_reaches_each_kind_of_page_but_never_a_tv(site):
    anne, jack = Caller(site, "anne"), Caller(site, "jack")
    lobby = f"/ws/lobbies/{start(jack, bots=['bosun'])['code']}/"
    with ExitStack() as stack:
        *pages, tv = (
            stack.enter_context(Socket(site.url, path, jack.cookies))
            for path in ("/ws/site/", "/ws/home/", lobby, f"{lobby}tv/")
        )
        for page in pages:
            assert "data-knock" not in page.wait_for('id="knocks"')
        anne.post("/challenges", opponent=jack.name, ruleset="pirate")
        for page in pages:
            assert anne.name in page.wait_for("data-knock")
        pages[-1].send({"type": "chat", "text": "Afterwards"})
        while "Afterwards" not in (frame := tv.wait_for("")):
            assert 'id="knocks"' not in frame
    with pytest.raises(InvalidStatus, match="403"):
        Socket(site.url, "/ws/site/")


def test_a_row_of_open_tabs_keeps_nobody_from_a_table(strict_site):
    anne = Caller(strict_site, "anne")
    code = start(anne, bots=["bosun"])["code"]
    with ExitStack() as stack:
        for _ in range(SOCKETS_PER_PERSON + 1):
            tab = stack.enter_context(Socket(strict_site.url, "/ws/site/", anne.cookies))
        assert tab.close_code() == OVER_LIMIT
        stack.enter_context(anne.socket(code)).wait_for('id="table_state"')
