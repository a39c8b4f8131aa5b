"""What is queued for people, in tests that run in this process. For a real site, see push.py.

def test_a_challenge_is_pushed(notices, person):
    jack = notices.subscribe(person("jack"))    # Nothing is queued for the unsubscribed.
    challenge(person("anne"), jack)
    [notice] = notices.of(jack)                 # Oldest first, less those withdrawn.
    assert (notice.title, notice.path) == ("anne challenges you", "/friends/")

A notice also has `body`, `key`, `topic` (its slug) and `lasts`. `notices.clear()` empties the
outbox, as sending would.
"""

import socket
from types import SimpleNamespace

import pytest
from django.utils.crypto import get_random_string

from accounts.notifications.models import Delivery


class Notices:
    def __init__(self, origin):
        self.origin = origin

    def subscribe(self, user, language="en"):
        if not user.subscriptions.exists():
            browser = get_random_string(32)
            user.subscriptions.create(
                endpoint=f"{self.origin}/{browser}",
                browser=browser,
                login=user.get_session_auth_hash(),
                language=language,
            )
        return user

    def of(self, user):
        queued = Delivery.objects.filter(notification__user=user).select_related("notification")
        return [self._read(delivery) for delivery in queued.order_by("pk")]

    def clear(self):
        Delivery.objects.all().delete()

    def _read(self, delivery):
        sent = delivery.notification
        return SimpleNamespace(
            title=delivery.title,
            body=delivery.body,
            path=delivery.path,
            key=sent.key,
            topic=sent.topic,
            lasts=sent.expires - sent.created,
        )


@pytest.fixture
def notices(db, settings):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        host = f"127.0.0.1:{listener.getsockname()[1]}"
        settings.PUSH_HOSTS = [host]
        yield Notices(f"http://{host}")
