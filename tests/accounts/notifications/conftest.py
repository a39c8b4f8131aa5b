import pytest

from accounts.models import User
from accounts.notifications import actions
from accounts.notifications.actions import delivery
from accounts.notifications.models import Preferences
from tests.accounts.notifications.samples import PAGE
from tests.harness.processes import wait_until
from tests.harness.push import PushService


@pytest.fixture(autouse=True)
def no_real_services(settings, monkeypatch):
    settings.PUSH_HOSTS = []
    monkeypatch.setattr(delivery, "couriers", {})


@pytest.fixture
def service(db, settings):
    with PushService() as service:
        settings.PUSH_HOSTS = [*settings.PUSH_HOSTS, service.host]
        yield service


@pytest.fixture
def turn_on(service):
    """Subscribes a test client's browser, and gives its device."""

    def turn_on(client, at=service, **extra):
        device = at.device(actions.server_key().public)
        client.post(f"{PAGE}devices/", device.form, **extra)
        return device

    return turn_on


@pytest.fixture
def deliver(db):
    """Sends what is due, and records how each went."""

    def idle():
        actions.deliver()
        return all(courier.room == courier.width for courier in delivery.couriers.values())

    return lambda: wait_until(idle, "the couriers", timeout=20)


@pytest.fixture
def mail_site(settings):
    settings.SENDS_MAIL, settings.SITE_URL = True, "https://dice.example"


@pytest.fixture
def mailed(mail_site):
    """Turns mail on for a user, at a confirmed address."""

    def mailed(user):
        user.email = user.email or f"{user.name}@example.com"
        User.objects.filter(pk=user.pk).update(email=user.email)
        Preferences.objects.create(user=user, confirmed_email=user.email, by_mail=True)
        return user

    return mailed
