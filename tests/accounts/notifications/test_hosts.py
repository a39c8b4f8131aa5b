"""These only read addresses. Nothing here sends."""

import pytest
from yarl import URL

from accounts.notifications.hosts import service_of
from config.settings.notifications import BROWSERS_PUSH_HOSTS


@pytest.fixture(autouse=True)
def hosts(settings, no_real_services):
    settings.PUSH_HOSTS = ["push.example", "*.many.example", "odd.example:8443"]
    settings.PUSH_HOSTS += ["127.0.0.1:9000", "[::1]"]


@pytest.mark.parametrize(
    ("endpoint", "host"),
    [
        ("https://push.example/send/a:b-c_d", "push.example"),
        ("https://push.example:443/@other.example", "push.example"),
        ("https://a.b.many.example/w/?token=a%2b", "a.b.many.example"),
        ("https://odd.example:8443/", "odd.example"),
        ("http://127.0.0.1:9000/1", "127.0.0.1"),
        ("http://[::1]:1234/1", "::1"),
    ],
)
def test_a_listed_host_is_allowed_and_is_the_one_that_would_be_dialled(endpoint, host):
    assert service_of(endpoint)
    assert URL(endpoint, encoded=True).host == host


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://push.example/1",
        "http://push.example:443/1",
        "http://odd.example:8443/1",
        "ftp://push.example/1",
        "https://push.example:8443/1",
        "https://odd.example/1",
        "https://push.example.other.example/1",
        "https://otherpush.example/1",
        "https://sub.push.example/1",
        "https://many.example/1",
        "https://toomany.example/1",
        "https://.many.example/1",
        "https://push.example@other.example/1",
        "https://push.example:443@other.example/1",
        "https://anne@push.example/1",
        "https://other.example\\@push.example/1",
        "https://other.example\\.many.example/1",
        "https://other.example#.many.example/1",
        "https://other.example?.many.example/1",
        "https://other.example%2f.many.example/1",
        "https://other.example／.many.example/1",
        "https://push.example/1\r\nHost: other.example",
        "https://push.example/1\n",
        " https://push.example/1",
        "https://push.example/\0",
        "http://127.0.0.1:9001/1",
        "http://localhost:9000/1",
        "http://[::1]:99999/1",
        pytest.param("https://push.example/" + "a" * 2000, id="too long"),
    ],
)
def test_any_other_address_is_refused(endpoint):
    assert service_of(endpoint) is None


def test_the_default_takes_the_four_browsers_and_no_loopback(settings):
    settings.PUSH_HOSTS = BROWSERS_PUSH_HOSTS
    assert service_of("https://fcm.googleapis.com/fcm/send/a:b")
    assert service_of("https://updates.push.services.mozilla.com/wpush/v2/a")
    assert service_of("https://web.push.apple.com/a")
    assert service_of("https://wns2-ln2p.notify.windows.com/w/?token=a%2b")
    assert not service_of("http://127.0.0.1:9000/1")
