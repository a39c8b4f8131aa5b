from datetime import timedelta

import pytest

from accounts.refusals import Conflict, Forbidden, NotFound, Refusal, TooMany
from games.social.friends.actions import friendships, links, parting, requests
from games.social.friends.models import FriendRequest, Friendship
from games.social.friends.selectors.people import owner_of_link, preferences_of
from games.social.friends.selectors.relations import acquaintances_of, are_friends


def relations(one, other):
    return acquaintances_of(one, [other])[0].relation, acquaintances_of(other, [one])[0].relation


def link_of(user):
    links.make_link(user)
    return preferences_of(user.pk).link


def test_friendship_needs_both_sides(anne, jack, knocks):
    requests.ask(anne, jack)
    with pytest.raises(Conflict, match="no longer open"):
        requests.accept(anne, jack)
    assert (relations(anne, jack), knocks(jack)) == (("asked", "asking"), ["friend_request"])
    for _ in range(2):
        requests.accept(jack, anne)
    assert relations(anne, jack) == ("friend", "friend")
    assert (knocks(anne), knocks(jack), FriendRequest.objects.count()) == (["new_friend"], [], 0)


def test_asking_someone_who_has_asked_you_accepts(anne, jack):
    assert [requests.ask(anne, jack), requests.ask(jack, anne)] == ["asked", "friend"]
    assert are_friends(anne.pk, jack.pk)


def test_a_withdrawn_request_cannot_be_accepted(anne, jack, knocks):
    requests.ask(anne, jack)
    requests.withdraw(anne, jack)
    with pytest.raises(Conflict):
        requests.accept(jack, anne)
    assert (relations(anne, jack), knocks(jack)) == (("stranger", "stranger"), [])


def test_after_a_decline_you_wait_a_week(anne, jack, knocks, frozen):
    requests.ask(anne, jack)
    requests.decline(jack, anne)
    requests.withdraw(anne, jack)
    assert (relations(anne, jack), knocks(jack)) == (("stranger", "stranger"), [])
    with pytest.raises(TooMany, match="Leave it a week"):
        requests.ask(anne, jack)
    frozen.shift(timedelta(days=7))
    assert requests.ask(anne, jack) == "asked"


def test_someone_who_declined_can_ask_in_their_turn(anne, jack):
    requests.ask(anne, jack)
    requests.decline(jack, anne)
    assert [requests.ask(jack, anne), requests.ask(anne, jack)] == ["asked", "friend"]


def test_a_request_lapses_and_is_forgotten(anne, jack, frozen):
    requests.ask(anne, jack)
    parting.forget_old()
    assert FriendRequest.objects.exists()
    frozen.shift(requests.OPEN_FOR)
    assert relations(anne, jack) == ("stranger", "stranger")
    parting.forget_old()
    assert not FriendRequest.objects.exists()


def test_either_can_end_a_friendship(anne, jack, mary, befriend):
    befriend(anne, jack, mary)
    friendships.unfriend(anne, jack)
    assert Friendship.objects.count() == 1
    friendships.unfriend(mary, anne)
    assert not Friendship.objects.exists()


def test_guests_neither_ask_nor_are_asked_and_nobody_asks_themselves(anne, guest):
    with pytest.raises(Forbidden, match="Sign up"):
        requests.ask(guest, anne)
    with pytest.raises(Conflict, match="Ned is a guest"):
        requests.ask(anne, guest)
    with pytest.raises(Refusal, match="That is you"):
        requests.ask(anne, anne)


def test_asking_again_costs_nothing_but_withdrawing_to_knock_again_is_limited(anne, jack):
    for _ in range(requests.REPEATS.count):
        requests.ask(anne, jack)
        requests.ask(anne, jack)
        requests.withdraw(anne, jack)
    with pytest.raises(TooMany, match="several times"):
        requests.ask(anne, jack)


def test_requests_are_limited_by_the_hour_and_at_once(anne, person, frozen):
    def ask(numbers):
        for number in numbers:
            requests.ask(anne, person(f"sailor {number}"))

    ask(range(30))
    with pytest.raises(TooMany, match="many friend requests"):
        ask([30])
    frozen.shift(3600)
    ask(range(30, 50))
    with pytest.raises(TooMany, match="50 requests waiting"):
        ask([50])


def test_a_full_list_takes_no_more_from_either_side(anne, jack, mary, befriend, monkeypatch):
    monkeypatch.setattr(friendships, "MAX_FRIENDS", 1)
    requests.ask(anne, mary)
    befriend(anne, jack)
    with pytest.raises(TooMany, match="anne has no room"):
        requests.accept(mary, anne)
    with pytest.raises(TooMany, match="Remove one first"):
        requests.ask(jack, mary)


def test_a_link_lasts_until_it_is_revoked(anne):
    link = link_of(anne)
    assert (link_of(anne), owner_of_link(link.lower())) == (link, anne)
    links.revoke_link(anne)
    assert link_of(anne) != link
    with pytest.raises(NotFound, match="no longer works"):
        owner_of_link(link)
