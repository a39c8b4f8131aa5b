"""Who may name and own a crew, and how many. Lock the user before asking."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import limits
from accounts.models import User
from accounts.refusals import Forbidden, TooMany

MAX_OWNED = 5
MAX_JOINED = 20
MAX_MEMBERS = 50

FOUNDINGS = limits.Limit("crews", 10, 3600, gettext_lazy("You have started a great many crews."))
JOININGS = limits.Limit("crew joins", 30, 3600, gettext_lazy("You have joined a great many crews."))
CHANGES = limits.Limit(
    "crew changes", 60, 3600, gettext_lazy("You have changed your crews a great many times.")
)


def check_may_found(user: User) -> None:
    check_may_own(user)
    check_may_name(user)
    check_may_join_another(user)


def check_may_own(user: User) -> None:
    if user.is_guest:
        raise Forbidden(_("Owning a crew needs an account. Sign up first."), "guest")
    if owns_most(user):
        message = _("You own %(most)d crews already. Hand one on, or disband it, first.")
        raise TooMany(message % {"most": MAX_OWNED})


def check_may_name(user: User) -> None:
    if user.is_muted:
        raise Forbidden(_("A moderator has muted you, so you can’t name a crew."), "muted")


def check_may_join_another(user: User) -> None:
    if has_joined_most(user):
        message = _("You are in %(most)d crews already. Leave one first.")
        raise TooMany(message % {"most": MAX_JOINED})


def owns_most(user: User) -> bool:
    return user.crews_owned.count() >= MAX_OWNED


def has_joined_most(user: User) -> bool:
    return user.crew_memberships.count() >= MAX_JOINED
