"""Parts of a page that ask again for themselves, whenever something changes for their reader."""

import hashlib
from collections.abc import Iterable
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString

from accounts.models import User
from games.models import Lobby
from games.social.friends.models import Challenge, FriendRequest
from games.social.friends.selectors.challenges import open_challenges
from games.social.friends.selectors.friends import friends_of, table_to_invite_to
from games.social.friends.selectors.ties import ties_to

MOST_LISTED = 50  # Of challenges and of requests. Answering one brings up the next.


class LivePart:
    """It is swapped only when its HTML differs, so a poll never moves a button or the focus."""

    def __init__(self, url: str, template: str, values: dict[str, Any], *, polls: bool) -> None:
        self.url, self.polls = url, polls
        self.html = render_to_string(template, values)
        self.digest = hashlib.sha256(self.html.encode()).hexdigest()[:16]

    def __str__(self) -> SafeString:
        return render_to_string("friends/parts/live.html", {"part": self})

    def inside(self) -> SafeString:
        return render_to_string("friends/parts/live.html#inside", {"part": self})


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


def tie_part(user: User, person: User) -> LivePart:
    """The buttons for one other person."""
    url, values = reverse("friend_tie", args=[person.pk]), {"ties": ties_to(user, [person])}
    return LivePart(url, "friends/parts/tie.html", values, polls=False)


def people_part(user: User, people: Iterable[User], url: str) -> LivePart:
    ties = ties_to(user, sorted(people, key=lambda one: (one.is_guest, one.name.casefold())))
    return LivePart(url, "friends/parts/people.html", {"ties": ties}, polls=False)


def invitees_part(user: User, lobby: Lobby) -> LivePart:
    url = reverse("friends_to_invite", args=[lobby.code])
    values = {"friends": friends_of(user, lobby), "table": lobby}
    return LivePart(url, "friends/parts/invitees.html", values, polls=True)


def challenge_part(user: User, challenge: Challenge) -> LivePart:
    url = reverse("challenge_status", args=[challenge.pk])
    own = challenge.challenger == user
    values = {"challenge": challenge, "own": own, "other": challenge.other_than(user)}
    return LivePart(url, "friends/parts/challenge_status.html", values, polls=True)
