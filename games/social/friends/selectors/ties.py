"""What one person is to another, as the first may know it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from accounts.models import User
from games.selectors.blocks import blocked_by
from games.social.friends.models import FriendRequest, Friendship


class Standing(StrEnum):
    GUEST = "guest"
    BLOCKED = "blocked"  # By the reader. Nothing shows a block the other way.
    FRIEND = "friend"
    ASKING = "asking"  # They have asked the reader.
    ASKED = "asked"
    STRANGER = "stranger"


@dataclass(frozen=True)
class Tie:
    person: User
    standing: Standing


def friend_ids(user_id: int) -> set[int]:
    pairs = Friendship.objects.of(user_id).values_list("one_id", "other_id")
    return {pk for pair in pairs for pk in pair} - {user_id}


def are_friends(one_id: int, other_id: int) -> bool:
    return Friendship.objects.between(one_id, other_id).exists()


def ties_to(user: User, people: Iterable[User]) -> list[Tie]:
    requests = list(FriendRequest.objects.open().of(user.pk))
    known = {one.receiver_id: Standing.ASKED for one in requests}
    known |= {one.sender_id: Standing.ASKING for one in requests if one.delivered}
    known |= dict.fromkeys(friend_ids(user.pk), Standing.FRIEND)
    known |= dict.fromkeys(blocked_by(user.pk), Standing.BLOCKED)
    return [
        Tie(person, Standing.GUEST if person.is_guest else known.get(person.pk, Standing.STRANGER))
        for person in people
        if person != user
    ]
