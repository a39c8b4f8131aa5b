"""Choosing what to be told of, and trying it out."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.limits import Limit, spend
from accounts.locking import lock_account
from accounts.models import User
from accounts.notifications.actions.outbox import notify
from accounts.notifications.notices import TOPICS, Notice, Topic
from accounts.notifications.selectors import is_reachable, preferences_of
from accounts.refusals import Conflict

TESTS = Limit("test notifications", 10, 3600, gettext_lazy("You have sent many tests."))
TEST_TOPIC = Topic("test", gettext_lazy("A test"))  # Not registered, so it has no switch.


@transaction.atomic
def choose_topics(user: User, wanted: Collection[str]) -> None:
    preferences = preferences_of(lock_account(user))
    preferences.topics_off = sorted(TOPICS.keys() - set(wanted))
    preferences.save()


@transaction.atomic
def send_test(user: User) -> None:
    if not is_reachable(lock_account(user)):
        raise Conflict(_("Turn notifications on first."))
    spend(TESTS, str(user.pk))
    notice = Notice(
        TEST_TOPIC,
        key=f"test {get_random_string(12)}",
        title=gettext_lazy("Notifications work"),
        body=gettext_lazy("This is how you will hear that a game needs you."),
        path=reverse("notifications"),
        lasts=timedelta(minutes=10),
    )
    notify([user.pk], notice)
