"""Subscribing, and whom a browser's subscription serves."""

import json

import pytest
from django.test import Client
from django.urls import reverse
from django.utils.crypto import get_random_string
from django.utils.http import urlsafe_base64_encode

from accounts import actions as account_actions
from accounts.models import User
from accounts.notifications import actions
from accounts.notifications.actions.devices import MAX_DEVICES, SUBSCRIBING
from accounts.notifications.actions.topics import TESTS
from accounts.notifications.models import Delivery, Notification, Preferences, Subscription
from accounts.notifications.notices import TOPICS
from tests.accounts.notifications.samples import PAGE, TURNS, notice

PASSWORD = "rum and dice"
EDGE = "Mozilla/5.0 (Windows NT 10.0) Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0"


@pytest.fixture
def reaches(deliver):
    def reaches(user, device):
        device.pushes.clear()
        actions.notify([user.pk], notice(get_random_string(8)))
        deliver()
        return bool(device.pushes)

    return reaches


def log_in(client, user):
    answer = client.post(reverse("login"), {"username": user.name, "password": PASSWORD})
    assert answer.status_code == 302


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"endpoint": "https://other.example/1"}, "push service"),
        ({"p256dh": ""}, "keys"),
        ({"p256dh": urlsafe_base64_encode(b"\4" + b"\1" * 64)}, "keys"),  # Not on the curve.
        ({"auth": "c2hvcnQ"}, "keys"),
        ({"auth": "é" * 22}, "keys"),
        ({"auth": "A" * 21}, "keys"),
    ],
)
def test_a_bad_subscription_is_refused_on_the_page(anne, client_of, service, change, said):
    answer = client_of(anne).post(f"{PAGE}devices/", service.device("").form | change, follow=True)
    [message] = answer.context["messages"]
    assert (message.level_tag, said in message.message) == ("error", True)
    assert not Subscription.objects.exists()


def test_a_form_sent_twice_leaves_one_subscription_under_either_cookie(anne, client_of, service):
    form = service.device("").form
    answers = [client_of(anne).post(f"{PAGE}devices/", form) for _ in range(2)]
    cookies = {answer.cookies["dice_push"].value for answer in answers}
    assert cookies == {Subscription.objects.get().browser}


def test_a_browser_has_one_subscription_and_a_person_ten(anne, client_of, turn_on, reaches):
    client = client_of(anne)
    old = turn_on(client)
    for _ in range(MAX_DEVICES - 1):
        turn_on(client_of(anne))
    new, extra = turn_on(client), turn_on(client_of(anne))
    assert [reaches(anne, device) for device in (old, new, extra)] == [False, True, False]


def test_subscribing_and_tests_have_limits(anne, client_of, turn_on, use_up):
    client = client_of(anne)
    turn_on(client)
    for limit in (SUBSCRIBING, TESTS):
        use_up(limit, str(anne.pk))
    turn_on(client_of(anne))
    assert "many tests" in client.post(f"{PAGE}test/", follow=True).text
    assert (Subscription.objects.count(), Delivery.objects.count()) == (1, 0)


def test_only_its_owner_sees_and_removes_a_device(anne, jack, client_of, turn_on, reaches):
    laptop = turn_on(client_of(anne), HTTP_USER_AGENT=EDGE)
    remove = reverse("remove_device", args=[Subscription.objects.get().pk])
    for user, is_owner in ((jack, False), (anne, True)):
        assert ("Edge on Windows" in client_of(user).get(PAGE).text) == is_owner
        client_of(user).post(remove)
        assert reaches(anne, laptop) != is_owner


def test_logging_out_ends_that_browsers_alone(anne, client_of, turn_on, reaches):
    client = client_of(anne)
    here, there = turn_on(client), turn_on(client_of(anne))
    actions.notify([anne.pk], notice("queued before"))
    client.post(reverse("logout"))
    assert (reaches(anne, there), here.pushes) == (True, [])


@pytest.mark.parametrize("session_expired", [False, True])
def test_someone_elses_login_ends_it(anne, jack, client_of, turn_on, reaches, session_expired):
    client = client_of(anne)
    phone = turn_on(client)
    if session_expired:
        del client.cookies["dice_session"]
        assert reaches(anne, phone)
    log_in(client, jack)
    assert not reaches(anne, phone)
    assert not reaches(jack, phone)


def test_a_new_password_ends_those_of_the_devices_that_it_logs_out(
    anne, client_of, turn_on, reaches
):
    client = client_of(anne)
    here, there = turn_on(client), turn_on(client_of(anne))
    form = dict.fromkeys(["new_password1", "new_password2"], "a better bottle")
    form |= {"old_password": PASSWORD}
    assert client.post(reverse("password_change"), form).status_code == 302
    assert (reaches(anne, here), reaches(anne, there)) == (True, False)
    actions.clean_up()
    assert Subscription.objects.get().endpoint == here.endpoint


def test_a_guest_keeps_it_on_signing_up(guest_client, turn_on, reaches):
    phone = turn_on(guest_client)
    guest_client.post(reverse("signup"), {"username": "Mary Read", "password1": "a better bottle"})
    assert reaches(User.objects.get(username="Mary Read"), phone)


def test_a_guest_brings_it_to_their_account(anne, guest_client, turn_on, reaches, deliver):
    phone, guest = turn_on(guest_client), User.objects.get(is_guest=True)
    actions.choose_topics(guest, [])
    actions.notify([guest.pk], notice())
    log_in(guest_client, anne)
    actions.notify([anne.pk], notice())
    deliver()
    assert len(phone.pushes) == 1
    assert reaches(anne, phone)
    assert Preferences.objects.get().user == anne


def test_a_guests_link_gives_them_nothing_of_whoever_follows_it(
    anne, guest_client, client_of, turn_on, reaches
):
    phone = turn_on(guest_client)
    token = account_actions.transfer_token(User.objects.get(is_guest=True))
    assert client_of(anne).post(reverse("follow_transfer", args=[token])).status_code == 302
    assert not reaches(anne, phone)


def test_a_ban_ends_everything_for_good(anne, client_of, turn_on, mailed, reaches, mailoutbox):
    phone = turn_on(client_of(mailed(anne)))
    actions.notify([anne.pk], notice())
    account_actions.ban(anne)
    account_actions.unban(anne)
    assert (reaches(anne, phone), mailoutbox) == (False, [])


def test_a_deleted_account_leaves_nothing(anne, client_of, turn_on, mailed):
    turn_on(client_of(mailed(anne)))
    actions.notify([anne.pk], notice())
    account_actions.delete_account(anne)
    for model in (Subscription, Preferences, Notification, Delivery):
        assert not model.objects.exists()


def test_a_topic_that_is_off_is_not_sent(anne, client_of, turn_on, reaches, monkeypatch):
    monkeypatch.setitem(TOPICS, TURNS.slug, TURNS)
    client = client_of(anne)
    phone = turn_on(client)
    actions.notify([anne.pk], notice("queued before"))
    client.post(f"{PAGE}topics/", {"topics": ["unknown"]})
    assert not reaches(anne, phone)
    client.post(f"{PAGE}topics/", {"topics": [TURNS.slug]})
    assert reaches(anne, phone)


def test_the_download_and_the_admin_show_devices_but_no_secrets(
    anne, person, client_of, turn_on, mailed
):
    client, staff = (
        client_of(mailed(anne)),
        client_of(person("x", is_staff=True, is_superuser=True)),
    )
    phone, row = turn_on(client, HTTP_USER_AGENT=EDGE), Subscription.objects.get()
    actions.notify([anne.pk], notice())
    data = client.get(reverse("download_data")).json()["notifications"]
    assert (data["by_mail"], data["unsent"][0]["title"]) == (True, "Your turn against jack")
    listing = "/admin/notifications/subscription/"
    pages = [
        staff.get(listing + path).text for path in ("", f"{row.pk}/change/", f"{row.pk}/delete/")
    ]
    for shown in (json.dumps(data), *pages):
        assert "Edge" in shown
        for secret in ("/push/", *phone.keys.values(), row.browser, actions.server_key().private):
            assert secret not in shown
    assert staff.get(listing, {"endpoint__startswith": "h"}).status_code == 400

    staff.post(f"{listing}{row.pk}/delete/", {"post": "yes"})
    chosen = {"action": "stop_mail", "_selected_action": anne.pk}
    staff.post("/admin/notifications/preferences/", chosen)
    assert (Subscription.objects.count(), Preferences.objects.get().by_mail) == (0, False)


def test_the_page_leads_back_only_within_the_site(anne, client_of):
    def after(destination):
        return client_of(anne).post(f"{PAGE}mail/off/", {"next": destination}).url

    assert after("/friends/") == f"{PAGE}?next=%2Ffriends%2F"
    assert after("https://other.example/") == PAGE


def test_a_mangled_cookie_is_ignored(anne):
    client = Client(HTTP_COOKIE='dice_push="\\000"')
    log_in(client, anne)
