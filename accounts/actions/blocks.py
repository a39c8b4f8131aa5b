from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.locking import lock_account, lock_rows
from accounts.models import Block, User
from accounts.refusals import Refusal, TooMany

MAX_BLOCKS = 500


@transaction.atomic
def block(user: User, other: User) -> None:
    if user == other:
        raise Refusal(_("You can't block yourself."))
    lock_account(user, about=other)
    if user.blocks.exclude(blocked=other).count() >= MAX_BLOCKS:
        message = ngettext(
            "You can block %(count)d person. Unblock someone first.",
            "You can block %(count)d people. Unblock someone first.",
            MAX_BLOCKS,
        )
        raise TooMany(message % {"count": MAX_BLOCKS})
    Block.objects.get_or_create(blocker=user, blocked=other)


def unblock(user: User, other: User) -> None:
    user.blocks.filter(blocked=other).delete()


# What follows is for other actions, on users whose rows are locked.


def hand_over_blocks(guest: User, user: User) -> None:
    """Moves them, since a copy could outlive the deletion of the other person's account."""
    _lock_blocks(guest)
    made = guest.blocks.exclude(blocked=user).exclude(blocked__in=user.blocks.values("blocked"))
    made.update(blocker=user)
    borne = guest.blocked_by.exclude(blocker=user)
    borne.exclude(blocker__in=user.blocked_by.values("blocker")).update(blocked=user)


def erase_blocks(user: User) -> None:
    Block.objects.filter(pk__in=_lock_blocks(user)).delete()


def _lock_blocks(user: User) -> list[int]:
    blocks = Block.objects.filter(Q(blocker=user) | Q(blocked=user))
    return [block.pk for block in lock_rows(blocks)]
