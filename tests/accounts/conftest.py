import pytest
from django.test import Client

from accounts.limits import spend
from accounts.models import Spending, User


@pytest.fixture
def anne(db):
    return User.objects.create_user("Anne Bonny", "rum and dice", "anne@example.com")


@pytest.fixture
def jack(db):
    return User.objects.create_user("Jack", "rum and dice")


@pytest.fixture
def log_in(db):
    """Try a password in a new browser, and give the response."""

    def attempt(name, password="rum and dice", **extra):
        return Client().post("/accounts/login/", {"username": name, "password": password}, **extra)

    return attempt


@pytest.fixture
def guest_client(db):
    client = Client()
    client.post("/accounts/guest/", {"nickname": "Mary"})
    return client


@pytest.fixture
def listen():
    """Collect what a signal sends, or what `answer` makes of it at that moment."""
    connected = []

    def start(signal, answer=dict):
        heard = []

        def receiver(signal, sender, **sent):
            heard.append(answer(**sent))
            return heard[-1]

        signal.connect(receiver)
        connected.append((signal, receiver))
        return heard

    yield start
    for signal, receiver in connected:
        signal.disconnect(receiver)


@pytest.fixture
def use_up(db):
    def spend_everything(limit, who):
        spend(limit, who)
        Spending.objects.filter(limit=limit.name).update(count=limit.count)

    return spend_everything
