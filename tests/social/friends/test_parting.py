"""Blocks, bans, deletion, the download and the admin."""

import json

import pytest
from django.db import transaction
from django.urls import reverse
from django.utils.html import strip_tags

from accounts.actions import ban, block, delete_account, gather_data, unban, unblock
from accounts.actions.guests import merge_guest
from accounts.models import Spending
from accounts.refusals import Conflict, NotFound
from games.social.friends.actions import invitations, links, presence, requests
from games.social.friends.actions.accepting import accept_challenge
from games.social.friends.actions.preferences import set_preferences
from games.social.friends.models import Challenge, FriendRequest, Friendship, Preferences, Sighting
from games.social.friends.rendering import lists_part
from games.social.friends.selectors.challenges import open_challenges
from games.social.friends.selectors.friends import friends_of
from games.social.friends.selectors.people import preferences_of
from games.social.friends.selectors.relations import acquaintances_of


def take_no_challenges(user, other):
    set_preferences(user, challengers="nobody", show_online=True)


@pytest.mark.parametrize("barrier", [block, take_no_challenges])
def test_what_is_stopped_looks_sent_and_counts_the_same(
    anne, jack, challenge, client_of, frozen, barrier
):
    def as_jack_sees_it():
        sent = challenge(jack, anne)
        requests.ask(jack, anne)
        status = client_of(jack).get(reverse("challenge_status", args=[sent.pk]))
        seen = lists_part(jack).html + status.text.partition('autocomplete="off">')[2]
        counts = sorted(Spending.objects.values_list("limit", "count"))
        data = json.dumps(gather_data(jack), default=str)
        return (seen + data).replace(sent.pk, ""), counts

    with transaction.atomic():
        usual = as_jack_sees_it()
        transaction.set_rollback(True)
    barrier(anne, jack)
    jack.last_login = None
    assert as_jack_sees_it() == usual
    assert list(open_challenges(anne)) == []


def test_unblocking_delivers_nothing_from_before(anne, jack, challenge, knocks, notices):
    notices.subscribe(anne)
    block(anne, jack)
    requests.ask(jack, anne)
    sent = challenge(jack, anne)
    unblock(anne, jack)
    assert (knocks(anne), notices.of(anne), acquaintances_of(anne, [jack])[0].relation) == (
        [],
        [],
        "stranger",
    )
    assert "jack" not in json.dumps(gather_data(anne), default=str)
    with pytest.raises(NotFound):
        accept_challenge(anne, sent.pk)


def test_what_is_sent_again_after_an_unblocking_arrives(anne, jack, challenge, knocks):
    block(anne, jack)
    for _ in range(2):
        requests.ask(jack, anne), challenge(jack, anne)
    unblock(anne, jack)
    assert knocks(anne) == []
    requests.ask(jack, anne), challenge(jack, anne)
    assert knocks(anne) == ["challenge", "friend_request"]
    requests.accept(anne, jack)


def test_a_link_looks_the_same_to_someone_who_is_blocked(anne, jack, client_of, knocks):
    links.make_link(anne)
    path, client = preferences_of(anne.pk).link_path, client_of(jack)

    def as_jack_sees_it():
        pages = [client.get(path), client.post(path, follow=True), client.get(path)]
        return [strip_tags(page.text) for page in pages]

    with transaction.atomic():
        usual = as_jack_sees_it()
        assert knocks(anne) == ["friend_request"]
        transaction.set_rollback(True)
    block(anne, jack)
    assert (as_jack_sees_it(), knocks(anne)) == (usual, [])


def test_a_block_ends_a_friendship_and_leaves_their_challenge_unanswered(
    anne, jack, befriend, challenge, knocks, notices
):
    befriend(notices.subscribe(anne), jack)
    presence.note_online([anne.pk, jack.pk])
    theirs, _own = challenge(jack, anne), challenge(anne, jack, 60)
    block(anne, jack)
    assert friends_of(jack, None) == friends_of(anne, None) == []
    assert (list(open_challenges(jack)), list(open_challenges(anne))) == ([theirs], [])
    assert knocks(anne) == knocks(jack) == notices.of(anne) == []


def test_a_block_leaves_their_request_unanswered(anne, jack):
    requests.ask(jack, anne)
    block(anne, jack)
    assert acquaintances_of(jack, [anne])[0].relation == "asked"
    assert "jack" not in lists_part(anne).html


def test_the_blocker_is_reminded_of_their_own_block(anne, jack, challenge):
    block(anne, jack)
    for act in (requests.ask, challenge):
        with pytest.raises(Conflict, match="You have blocked jack"):
            act(anne, jack)


def test_a_guests_blocks_hold_for_the_account_that_they_log_in_to(
    anne, jack, mary, guest, person, befriend, gather, challenge, knocks
):
    befriend(anne, jack, mary)
    invitations.invite(jack, anne, gather(jack))
    challenge(anne, mary)
    requests.ask(person("will"), anne)
    for one, other in ((guest, jack), (mary, guest), (guest, person("will"))):
        block(one, other)
    merge_guest(guest, anne)
    assert not Friendship.objects.exists()
    assert knocks(anne) == knocks(mary) == list(open_challenges(mary)) == []


def test_a_ban_hides_a_friend_until_it_is_lifted(anne, jack, befriend, challenge, knocks):
    befriend(jack, anne)
    challenge(jack, anne)
    ban(jack)
    assert (friends_of(anne, None), list(open_challenges(anne)), knocks(anne)) == ([], [], [])
    unban(jack)
    assert [friend.person for friend in friends_of(anne, None)] == [jack]


@pytest.fixture
def sociable(frozen, anne, jack, mary, person, befriend, challenge):
    """Anne has something of every kind."""
    befriend(anne, jack)
    links.make_link(anne)
    requests.ask(mary, anne)
    frozen.shift(1)
    requests.ask(anne, person("ned"))
    accept_challenge(jack, challenge(anne, jack).pk)
    frozen.shift(1)
    challenge(mary, anne)
    presence.note_online([anne.pk])


def test_the_download_has_all_of_it_but_the_link(anne, person, sociable):
    data, strangers = gather_data(anne), gather_data(person("stranger"))
    assert [friend["name"] for friend in data["friends"]] == ["jack"]
    assert [(r["by"], r["to"]) for r in data["friend_requests"]] == [
        ("mary", "anne"),
        ("anne", "ned"),
    ]
    assert [one["answer"] for one in data["challenges"]] == ["accepted", ""]
    assert data["friend_settings"]["last_online"]
    assert preferences_of(anne.pk).link not in json.dumps(data, default=str)
    assert strangers["friends"] == strangers["friend_requests"] == strangers["challenges"] == []


def test_all_of_it_goes_with_a_deleted_account(anne, sociable):
    delete_account(anne)
    for model in (Challenge, FriendRequest, Friendship):
        assert not model.objects.exists(), model
    for model in (Preferences, Sighting):
        assert not model.objects.filter(user=anne).exists(), model


@pytest.mark.parametrize(
    ("model", "knock"),
    [(Friendship, "new_friend"), (FriendRequest, "friend_request"), (Challenge, "challenge")],
)
def test_staff_see_and_remove_them(anne, sociable, person, client_of, knocks, model, knock):
    staff = client_of(person("staff", is_staff=True, is_superuser=True))
    page = reverse(f"admin:friends_{model._meta.model_name}_changelist")
    rows = list(model.objects.values_list("pk", flat=True))
    assert staff.get(page, {"q": "ann"}).context["cl"].result_count == len(rows)
    assert staff.get(f"{page}{rows[0]}/change/").status_code == 200
    assert knock in knocks(anne)
    staff.post(page, {"action": "delete_selected", "_selected_action": rows, "post": "yes"})
    assert not model.objects.exists()
    assert knock not in knocks(anne)
