"""Blocks, bans, deletion, a guest's login, the download and the admin."""

import pytest
from django.test import RequestFactory
from django.urls import reverse

from accounts.actions import ban, block, delete_account, gather_data, log_in
from accounts.models import User
from accounts.refusals import Forbidden
from games.social.rematches.models import Answer


@pytest.mark.parametrize("pair", [("anne", "jack"), ("jack", "anne")])
def test_a_block_looks_like_an_offer_that_nobody_answers(duel, person, frozen, pair):
    block(*map(person, pair))
    assert (duel.agree("anne").news("jack"), duel.knocked) == ("", {})
    assert duel.agree("jack").wait(frozen, 1, "anne", "jack").rematch is None
    assert (duel.news("anne"), duel.news("jack")) == ("Waiting for jack.", "Waiting for anne.")
    assert duel.decline("jack").news("anne") == "Waiting for jack."


def test_a_block_stops_an_offer_that_was_already_made(duel, person):
    duel.agree("anne")
    block(person("jack"), person("anne"))
    assert (duel.knocked, duel.agree("jack").rematch) == ({}, None)


def test_a_third_player_is_told_nothing_of_a_block_and_may_play_either(trio, person):
    block(person("anne"), person("jack"))
    assert trio.agree("mary", "anne", "jack").rematch is None
    assert trio.news("mary") == "Waiting for jack."
    assert sorted(trio.decline("anne").rematch.names) == ["jack", "mary"]


@pytest.mark.parametrize("close", [ban, delete_account])
def test_a_closed_account_takes_its_offer_with_it(trio, person, close):
    anne = person("anne")
    trio.agree(anne)
    close(person("anne"))
    assert trio.knocked == {}
    assert Answer.objects.exists() == (close is ban)
    with pytest.raises(Forbidden):
        trio.agree(anne)
    assert sorted(trio.agree("jack", "mary").rematch.names) == ["jack", "mary"]


@pytest.fixture
def logs_in(client_of):
    def logs_in(guest, user):
        request = RequestFactory().post("/")
        request.user, request.session = guest, client_of(guest).session
        log_in(request, user)

    return logs_in


def test_a_guest_who_logs_in_keeps_their_offer(match, person, logs_in):
    guest = User.objects.create_guest("Will")
    ended = match("anne", guest).finish().agree(guest)
    logs_in(guest, person("turner"))
    with pytest.raises(Forbidden):
        ended.decline(guest)
    rematch = ended.agree("anne").rematch
    assert (sorted(rematch.names), rematch.game.rated) == (["anne", "turner"], False)


def test_a_guest_who_logs_in_as_their_opponent_leaves_nobody_to_play(match, person, logs_in):
    guest = User.objects.create_guest("Will")
    ended = match("anne", guest).finish().agree(guest)
    logs_in(guest, person("anne"))
    assert ended.panel("anne")["alone"]


def test_the_download_has_this_persons_answers(trio, person):
    rematch = trio.agree("anne", "jack").decline("mary").rematch
    for name, answer in (("anne", "agreed"), ("mary", "declined")):
        (row,) = gather_data(person(name))["rematches"]
        assert (row["game"], row["answer"], row["next_game"]) == (trio.id, answer, rematch.id)
    assert gather_data(person("stranger"))["rematches"] == []


def test_staff_find_an_offer_and_cancel_it(duel, person, client_of):
    duel.agree("anne")
    staff = client_of(person("staff", is_staff=True, is_superuser=True))
    listing = reverse("admin:rematches_rematch_changelist")
    assert "anne (agreed)" in staff.get(listing, {"q": "ANNE"}).text
    assert "anne (agreed)" not in staff.get(listing, {"q": "mary"}).text
    assert "anne" in staff.get(reverse("admin:rematches_rematch_change", args=[duel.id])).text
    staff.post(listing, {"action": "cancel", "_selected_action": duel.id})
    assert (duel.knocked, duel.agree("jack").rematch) == ({}, None)
