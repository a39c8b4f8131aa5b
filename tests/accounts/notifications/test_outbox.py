from datetime import timedelta

import pytest
from django.db import transaction
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy, ngettext_lazy

from accounts.notifications.actions import notify, withdraw
from accounts.notifications.notices import Notice, Topic

TURNS = Topic("test_turns", "Turns")


def notice(key="turn 1", topic=TURNS, **changes):
    fields = {
        "title": gettext_lazy("Your turn against %(name)s"),
        "body": ngettext_lazy("%(count)d hour left.", "%(count)d hours left.", "count"),
        "path": "/l/ABCDEF/",
        "lasts": timedelta(hours=1),
        "values": {"name": "jack", "count": 2},
    }
    return Notice(topic, key, **fields | changes)


@pytest.fixture
def anne(notices, person):
    return notices.subscribe(person("anne"))


def test_a_notice_is_queued_once_for_whoever_subscribed(notices, anne, person):
    jack = person("jack")
    for _ in range(2):
        notify([anne.pk, jack.pk], notice())
    [queued] = notices.of(anne)
    assert (queued.title, queued.body) == ("Your turn against jack", "2 hours left.")
    assert (queued.path, queued.lasts) == ("/l/ABCDEF/", timedelta(hours=1))
    assert notices.of(jack) == []


def test_a_withdrawn_notice_is_dropped_and_its_key_stays_used(notices, anne):
    notify([anne.pk], notice("one"))
    notify([anne.pk], notice("two"))
    withdraw("one")
    notify([anne.pk], notice("one"))
    assert [queued.key for queued in notices.of(anne)] == ["two"]


def test_a_rollback_takes_the_notice_with_it(notices, anne):
    with transaction.atomic():
        notify([anne.pk], notice())
        transaction.set_rollback(True)
    assert notices.of(anne) == []


def test_only_those_with_nothing_turned_on_get_the_offer(
    anne, person, rf, django_assert_num_queries
):
    def offer(user):
        context = {"user": user, "request": rf.get("/friends/")}
        return render_to_string("notifications/offer.html", context).strip()

    jack = person("jack")
    with django_assert_num_queries(1):
        assert "/accounts/notifications/?next=/friends/" in offer(jack)
    assert offer(anne) == offer(None) == ""
