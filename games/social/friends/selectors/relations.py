"""What one person is to another, as the first may know it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from accounts.models import User
from games.selectors.blocks import blocked_by
from games.social.friends.models import FriendRequest, Friendship


class Relation(StrEnum):
    GUEST = "guest"
    BLOCKED = "blocked"  # By the reader. Nothing shows a block the other way.
    FRIEND = "friend"
    ASKING = "asking"  # They have asked the reader.
    ASKED = "asked"
    STRANGER = "stranger"


@dataclass(frozen=True)
class Acquaintance:
    person: User
    relation: Relation


def friend_ids(user_id: int) -> set[int]:
    pairs = Friendship.objects.of(user_id).values_list("one_id", "other_id")
    return {pk for pair in pairs for pk in pair} - {user_id}


def are_friends(one_id: int, other_id: int) -> bool:
    return Friendship.objects.between(one_id, other_id).exists()


def acquaintances_of(user: User, people: Iterable[User]) -> list[Acquaintance]:
    requests = list(FriendRequest.objects.open().of(user.pk))
    known = {one.receiver_id: Relation.ASKED for one in requests}
    known |= {one.sender_id: Relation.ASKING for one in requests if one.delivered}
    known |= dict.fromkeys(friend_ids(user.pk), Relation.FRIEND)
    known |= dict.fromkeys(blocked_by(user.pk), Relation.BLOCKED)
    return [
        Acquaintance(
            person, Relation.GUEST if person.is_guest else known.get(person.pk, Relation.STRANGER)
        )
        for person in people
        if person != user
    ]
