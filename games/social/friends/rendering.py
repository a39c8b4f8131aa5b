"""The parts of this app's pages that keep themselves up to date."""

from collections.abc import Iterable

from django.urls import reverse

from accounts.models import User
from games.models import Lobby
from games.social.friends.models import Challenge, FriendRequest
from games.social.friends.selectors.challenges import open_challenges
from games.social.friends.selectors.friends import friends_of, table_to_invite_to
from games.social.friends.selectors.relations import acquaintances_of
from games.social.live import LivePart

MOST_LISTED = 50  # Of challenges and of requests. Answering one brings up the next.


def lists_part(user: User) -> LivePart:
    requests = FriendRequest.objects.select_related("sender", "receiver").order_by("-sent")
    challenges, table = open_challenges(user), table_to_invite_to(user)
    values = {
        "challenges_in": challenges.filter(opponent=user)[:MOST_LISTED],
        "challenges_out": challenges.filter(challenger=user),
        "requests_in": requests.waiting_for(user.pk)[:MOST_LISTED],
        "requests_out": requests.open().filter(sender=user),
        "friends": friends_of(user, table),
        "table": table,
    }
    return LivePart(reverse("friend_lists"), "friends/parts/lists.html", values, polls=True)


def relation_part(user: User, person: User) -> LivePart:
    """The buttons for one other person."""
    url, values = (
        reverse("friend_relation", args=[person.pk]),
        {"acquaintances": acquaintances_of(user, [person])},
    )
    return LivePart(url, "friends/parts/relation.html", values, polls=False)


def people_part(user: User, people: Iterable[User], url: str) -> LivePart:
    acquaintances = acquaintances_of(
        user, sorted(people, key=lambda one: (one.is_guest, one.name.casefold()))
    )
    return LivePart(url, "friends/parts/people.html", {"acquaintances": acquaintances}, polls=False)


def invitees_part(user: User, lobby: Lobby) -> LivePart:
    url = reverse("friends_to_invite", args=[lobby.code])
    values = {"friends": friends_of(user, lobby), "table": lobby}
    return LivePart(url, "friends/parts/invitees.html", values, polls=True)


def challenge_part(user: User, challenge: Challenge) -> LivePart:
    url = reverse("challenge_status", args=[challenge.pk])
    own = challenge.challenger == user
    values = {"challenge": challenge, "own": own, "other": challenge.other_than(user)}
    return LivePart(url, "friends/parts/challenge_status.html", values, polls=True)
