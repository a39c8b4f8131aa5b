from collections import defaultdict
from collections.abc import Collection

from django.db.models import Q

from accounts.models import Block


def blocked_by(user_id: int) -> tuple[int, ...]:
    """The ids of the people whom this person has blocked."""
    return tuple(Block.objects.filter(blocker=user_id).values_list("blocked_id", flat=True))


def kept_apart_from(user_id: int) -> frozenset[int]:
    """Those whom this person has blocked, and those who have blocked them."""
    return _apart([user_id], Q(blocker=user_id) | Q(blocked=user_id))[user_id]


def kept_apart_among(user_ids: Collection[int]) -> dict[int, frozenset[int]]:
    """For each of these people, which of the others a block keeps them apart from."""
    return _apart(user_ids, Q(blocker__in=user_ids, blocked__in=user_ids))


def _apart(user_ids: Collection[int], blocks: Q) -> dict[int, frozenset[int]]:
    apart: dict[int, set[int]] = defaultdict(set)
    for blocker, blocked in Block.objects.filter(blocks).values_list("blocker", "blocked"):
        apart[blocker].add(blocked)
        apart[blocked].add(blocker)
    return {user_id: frozenset(apart[user_id]) for user_id in user_ids}
