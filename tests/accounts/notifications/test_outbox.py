from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.template.loader import render_to_string

from accounts.notifications import actions
from accounts.notifications.actions import notify, withdraw
from accounts.notifications.actions.outbox import MAILS_AN_HOUR, NOTICES_AN_HOUR
from accounts.notifications.models import MAIL, Delivery, Subscription
from accounts.notifications.notices import Topic
from tests.accounts.notifications.samples import notice
from tests.playing import race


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


def test_a_flood_of_one_topic_is_cut_off_and_silences_no_other(notices, anne, mailed, frozen):
    anne = notices.subscribe(mailed(anne))
    for number in range(NOTICES_AN_HOUR + 1):
        notify([anne.pk], notice(f"turn {number}"))
    assert Delivery.objects.filter(service=MAIL).count() == MAILS_AN_HOUR
    assert Delivery.objects.exclude(service=MAIL).count() == NOTICES_AN_HOUR
    notices.clear()
    notify([anne.pk], notice("call", Topic("calls", "Calls")))
    frozen.shift(3601)
    notify([anne.pk], notice("later"))
    assert {queued.key for queued in notices.of(anne)} == {"call", "later"}


@pytest.mark.django_db(transaction=True)
def test_racing_callers_queue_one_copy(notices, anne):
    race(*[transaction.atomic(lambda: notify([anne.pk], notice()))] * 4)
    assert len(notices.of(anne)) == 1


@pytest.mark.django_db(transaction=True)
def test_a_browser_that_unsubscribes_meanwhile_does_not_fail_the_caller(anne):
    if connection.vendor == "sqlite":
        pytest.skip("SQLite has one writer at a time")
    with transaction.atomic():
        notify([anne.pk], notice())
        race(Subscription.objects.all().delete)
    actions.deliver()
    assert not Delivery.objects.exists()
