from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Block, User
from accounts.refusals import Refusal, TooMany

MAX_BLOCKS = 500


def block(user: User, other: User) -> None:
    if user == other:
        raise Refusal(_("You can't block yourself."))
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
