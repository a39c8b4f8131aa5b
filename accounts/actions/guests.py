from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib.auth import login
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.actions.moderation import mute
from accounts.limits import Limit, spend, visitor_address
from accounts.logins import BACKEND
from accounts.models import Block, User
from accounts.names import clean_name
from accounts.refusals import Forbidden
from accounts.signals import announce_access_change, guest_merging

GUESTS = Limit("guests", 100, 3600, gettext_lazy("Many guests have joined from your network."))


def become_guest(request: HttpRequest, nickname: str) -> User:
    """Log the visitor in under a nickname. Someone who is logged in already stays who they are."""
    with becoming_guest(request, nickname) as user:
        return user


@contextmanager
def becoming_guest(request: HttpRequest, nickname: str) -> Iterator[User]:
    """As `become_guest`, but if the block is refused, the visitor stays a visitor."""
    if isinstance(request.user, User):
        yield request.user
        return
    if not settings.GUESTS:
        raise Forbidden(_("This site doesn't take guests. Log in to play."), "guests_closed")
    nickname = clean_name(nickname)
    with transaction.atomic():
        spend(GUESTS, visitor_address(request))
        guest = User.objects.create_guest(nickname)
        yield guest
    login(request, guest, BACKEND)


@transaction.atomic
def merge_guest(guest: User, user: User) -> None:
    """Give an account what its owner did as a guest, before they logged in."""
    guest_merging.send(User, guest=guest, user=user)
    pairs = [(user.pk, block.blocked_id) for block in guest.blocks.all()]
    pairs += [(block.blocker_id, user.pk) for block in guest.blocked_by.all()]
    blocks = [Block(blocker_id=one, blocked_id=other) for one, other in pairs if one != other]
    Block.objects.bulk_create(blocks, ignore_conflicts=True)
    if guest.is_muted:
        mute(user)
    announce_access_change(guest.pk)
