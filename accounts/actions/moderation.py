from django.contrib.auth import SESSION_KEY
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.actions.superusers import check_not_last_superuser, lock_with_superusers
from accounts.models import User
from accounts.refusals import Conflict, Forbidden
from accounts.signals import account_closing, account_leaving, announce_access_change


def check_may_moderate(staff: User, user: User) -> None:
    if staff == user:
        raise Forbidden(_("You can't do that to your own account here."))
    if not staff.may_manage(user):
        raise Forbidden(_("%(name)s has permissions that you don't.") % {"name": user.name})


@transaction.atomic
def ban(user: User) -> None:
    """The name stays taken, and the person's past games stay as they were."""
    check_not_last_superuser(_lock(user))
    user.is_active = False
    if User.objects.filter(pk=user.pk, is_active=True).update(is_active=False):
        account_leaving.send(User, user=user)
        account_closing.send(User, user=user, deleted=False)
        announce_access_change(user.pk)


@transaction.atomic
def unban(user: User) -> None:
    if _lock(user).is_deleted:
        raise Conflict(_("A deleted account can't be brought back."))
    user.is_active = True
    User.objects.filter(pk=user.pk).update(is_active=True)


def mute(user: User) -> None:
    _set_muted(user, True)


def unmute(user: User) -> None:
    _set_muted(user, False)


def banned_in_browser(request: HttpRequest) -> User | None:
    """A ban leaves the browser its session, which logs nobody in but still says whose it was."""
    if request.user.is_authenticated or SESSION_KEY not in request.session:
        return None
    user = User.objects.filter(pk=request.session[SESSION_KEY]).first()
    return user if user and user.is_banned else None


def check_browser_not_banned(request: HttpRequest) -> None:
    if banned_in_browser(request):
        raise Forbidden(_("You have been banned, so you can't join under a new name."), "banned")


@transaction.atomic
def _set_muted(user: User, muted: bool) -> None:
    _lock(user)
    user.is_muted = muted
    User.objects.filter(pk=user.pk).update(is_muted=muted)
    announce_access_change(user.pk)


def _lock(user: User) -> User:
    """The user as they now are. What was done to a guest who has just logged in would miss them."""
    locked = lock_with_superusers(user) or User()  # A forgotten guest is as good as deleted.
    if locked.merged_into:
        message = _("%(guest)s has since logged in as %(name)s. Try again.")
        raise Conflict(message % {"guest": locked.name, "name": locked.merged_into.name})
    return locked
