"""Who is shown as online or playing, and inviting them."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from accounts.refusals import Conflict, Forbidden, TooMany
from games import events
from games.actions import hosting
from games.engine.clocks import DAY
from games.models import Kind, Lobby
from games.social.actions import dismiss, forget_old_knocks
from games.social.friends.actions import friendships, invitations, presence
from games.social.friends.actions.preferences import set_preferences
from games.social.friends.models import Sighting
from games.social.friends.selectors.friends import friends_of, table_to_invite_to


def online(*users):
    events.people_online.send(None, user_ids={user.pk for user in users})


def seen_by(user):
    return [(f.person.name, f.online, f.playing, f.watch) for f in friends_of(user, None)]


def test_those_with_a_page_open_come_first_until_they_go(anne, jack, mary, befriend, frozen):
    befriend(anne, jack, mary)
    for _ in range(30):
        online(mary)
        frozen.shift(5)
        assert seen_by(anne) == [("mary", True, False, ""), ("jack", False, False, "")]
    frozen.shift(75)
    assert seen_by(anne) == [("jack", False, False, ""), ("mary", False, False, "")]


@pytest.mark.parametrize("private", [False, True])
def test_only_a_public_game_can_be_watched(anne, jack, befriend, sit_down, client_of, private):
    befriend(anne, jack)
    code = sit_down(jack, "mary", private=private).lobby.code
    online(jack)
    assert seen_by(anne) == [("jack", True, True, "" if private else code)]
    assert (code in client_of(anne).get("/friends/").text) != private


def test_a_slow_or_ended_game_is_not_playing(anne, jack, befriend, sit_down):
    befriend(anne, jack)
    sit_down(jack, "mary", clock=DAY)
    sit_down(jack, "mary").move("leave", 0)
    online(jack)
    assert seen_by(anne) == [("jack", True, False, "")]


def test_hidden_is_neither_online_nor_playing_and_is_not_recorded(anne, jack, befriend, sit_down):
    befriend(anne, jack)
    sit_down(jack, "mary")
    online(jack)
    set_preferences(jack, challengers="anyone", show_online=False)
    online(jack)
    assert seen_by(anne) == [("jack", False, False, "")]
    assert not Sighting.objects.filter(user=jack).exists()
    set_preferences(jack, challengers="anyone", show_online=True)
    online(jack)
    assert seen_by(anne)[0][:3] == ("jack", True, True)


def test_a_crowd_is_noted_a_part_at_a_time_and_then_costs_one_read(db, frozen):
    crowd = User.objects.bulk_create(User(username=f"u{n}", name_key=f"u{n}") for n in range(2500))
    Sighting.objects.bulk_create(Sighting(user=user) for user in crowd)
    ids, noted = {user.pk for user in crowd}, []
    for _ in range(3):
        presence.note_online(ids)
        noted.append(Sighting.objects.exclude(at=None).count())
    assert noted == [1000, 2000, 2500]
    frozen.shift(55)
    with CaptureQueriesContext(connection) as queries:
        presence.note_online(ids)
    assert [query["sql"][:6] for query in queries] == ["SELECT"]


def test_an_invitation_knocks_once(anne, jack, befriend, gather, knocks):
    befriend(anne, jack)
    lobby = gather("mary", anne, private=True)
    for _ in range(invitations.REPEATS.count + 1):
        invitations.invite(anne, jack, lobby)
    assert (knocks(jack), friends_of(anne, lobby)[0].invited) == (["invitation"], True)


def test_knocking_again_and_again_is_limited(anne, jack, befriend, gather):
    befriend(anne, jack)
    for _ in range(invitations.REPEATS.count):
        invitations.invite(anne, jack, gather(anne))
    with pytest.raises(TooMany):
        invitations.invite(anne, jack, gather(anne))


def test_dismissing_an_invitation_does_not_show(anne, jack, befriend, gather, knocks, frozen):
    befriend(anne, jack)
    invitations.invite(anne, jack, lobby := gather(anne))
    dismiss(jack, jack.knocks.get(kind="invitation").pk)
    frozen.shift(299)
    forget_old_knocks()
    invitations.invite(anne, jack, lobby)
    assert (knocks(jack), friends_of(anne, lobby)[0].invited) == ([], True)
    frozen.shift(1)
    invitations.invite(anne, jack, lobby)
    assert knocks(jack) == ["invitation"]


def test_an_invitation_ends_with_the_friendship(anne, jack, befriend, gather, challenge, knocks):
    befriend(anne, jack)
    invitations.invite(anne, jack, gather(anne)), challenge(anne, jack)
    friendships.unfriend(jack, anne)
    assert knocks(jack) == ["challenge"]


def test_a_crews_table_is_not_chosen_for_an_invitation(anne, gather):
    lobby = gather(anne)
    assert table_to_invite_to(anne) == lobby
    Lobby.objects.update(kind=Kind.CREW)
    assert table_to_invite_to(anne) is None


def test_an_invitation_needs_a_friend_a_seat_and_room(anne, jack, mary, befriend, gather):
    befriend(anne, jack)
    with pytest.raises(Forbidden, match="only your friends"):
        invitations.invite(anne, mary, gather(anne))
    with pytest.raises(Forbidden, match="only watching"):
        invitations.invite(anne, jack, gather(mary))
    with pytest.raises(Conflict, match="Every seat"):
        invitations.invite(anne, jack, gather(anne, mary, size=2))
    lobby = gather(mary, anne, jack)
    hosting.remove_member(lobby, mary, lobby.members.get(user=jack).pk)
    with pytest.raises(Conflict, match="removed jack"):
        invitations.invite(anne, jack, lobby)


def test_with_no_table_an_invitation_opens_one(anne, jack, befriend, gather, sit_down, knocks):
    befriend(anne, jack)
    gather(anne, "mary", size=2)
    sit_down(anne, "mary", clock=DAY)
    assert table_to_invite_to(anne) is None
    lobby = invitations.invite_to_own_table(anne, jack)
    assert (lobby.private, lobby.host, knocks(jack)) == (True, anne, ["invitation"])
    assert invitations.invite_to_own_table(anne, jack) == lobby


def test_those_who_have_wandered_off_keep_no_table_going(anne, jack, befriend, gather, sit_down):
    befriend(anne, jack)
    lobby = sit_down(anne, jack).move("leave", 0).lobby
    Lobby.objects.update(size=4)
    online(jack)
    assert (table_to_invite_to(anne), friends_of(anne, lobby)[0].seated) == (lobby, True)
    lobby.members.update(away=True)
    assert (table_to_invite_to(anne), friends_of(anne, lobby)[0].seated) == (None, False)
    unplayed = gather(anne)
    unplayed.members.update(away=True)
    assert table_to_invite_to(anne) == unplayed
