from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Conflict, Forbidden
from accounts.signals import account_closing, announce_access_change


def check_may_moderate(staff: User, user: User) -> None:
    if staff == user:
        raise Forbidden(_("You can't do that to your own account here."))
    if not staff.may_manage(user):
        raise Forbidden(_("%(name)s has permissions that you don't.") % {"name": user.name})


@transaction.atomic
def ban(user: User) -> None:
    """The name stays taken, and the person's past games stay as they were."""
    user.is_active = False
    # The update locks their row, which must come before anything else: see accounts.locking.
    if User.objects.filter(pk=user.pk, is_active=True).update(is_active=False):
        account_closing.send(User, user=user, deleted=False)
        announce_access_change(user.pk)


def unban(user: User) -> None:
    if (
        not User.objects.filter(pk=user.pk)
        .exclude(username=None, nickname="")
        .update(is_active=True)
    ):
        raise Conflict(_("A deleted account can't be brought back."))
    user.is_active = True


def mute(user: User) -> None:
    user.is_muted = True
    User.objects.filter(pk=user.pk).update(is_muted=True)


def unmute(user: User) -> None:
    user.is_muted = False
    User.objects.filter(pk=user.pk).update(is_muted=False)
