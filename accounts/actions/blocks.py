from accounts.models import Block, User
from accounts.refusals import Refusal, TooMany

MAX_BLOCKS = 500


def block(user: User, other: User) -> None:
    if user == other:
        raise Refusal("You can't block yourself.")
    if user.blocks.exclude(blocked=other).count() >= MAX_BLOCKS:
        raise TooMany(f"You can block {MAX_BLOCKS} people. Unblock someone first.")
    Block.objects.get_or_create(blocker=user, blocked=other)


def unblock(user: User, other: User) -> None:
    user.blocks.filter(blocked=other).delete()
