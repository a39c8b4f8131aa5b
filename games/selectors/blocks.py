from accounts.models import Block


def blocked_by(user_id: int) -> tuple[int, ...]:
    """The ids of the people whom this person has blocked."""
    return tuple(Block.objects.filter(blocker=user_id).values_list("blocked_id", flat=True))
