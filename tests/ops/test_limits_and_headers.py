import contextlib
import re
import socket
from http.client import HTTPResponse

import httpx
import pytest
from asgiref.testing import ApplicationCommunicator
from django.core.handlers.asgi import ASGIHandler
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

from games.ops.server.body_limit import limit_body
from tests.clients import socket_url

BODY_LIMIT = 64 * 1024
MESSAGE_LIMIT = 256 * 1024


@pytest.mark.parametrize("chunked", [False, True])
def test_too_large_a_body_is_refused_in_json_under_the_api(site, chunked):
    body = bytes(4 * BODY_LIMIT)
    answer = httpx.post(f"{site.url}/api/v1/lobbies", content=iter([body]) if chunked else body)
    assert answer.status_code == 413
    assert answer.json()["error"] == "too_large"


def test_a_body_at_the_limit_reaches_the_site(site):
    assert httpx.post(f"{site.url}/api/v1/lobbies", content=bytes(BODY_LIMIT)).status_code == 401


def test_a_huge_body_is_refused_before_it_is_sent(site):
    with socket.create_connection(("127.0.0.1", site.web.port), timeout=30) as client:
        client.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999999\r\n\r\n")
        answer = HTTPResponse(client)
        answer.begin()
        assert answer.status == 413
        assert answer.read().endswith(b"the limit is 65536 bytes.")


def test_a_client_that_sends_all_before_it_listens_still_gets_the_refusal(site):
    size = 200 * BODY_LIMIT
    head = f"POST / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: {size}"
    with socket.create_connection(("127.0.0.1", site.web.port), timeout=30) as client:
        client.sendall(f"{head}\r\n\r\n".encode() + bytes(size))
        assert client.recv(12) == b"HTTP/1.1 413"


def test_headers_without_end_are_refused(site):
    with socket.create_connection(("127.0.0.1", site.web.port), timeout=30) as client:
        client.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nCookie: " + b"a" * 20_000)
        assert client.recv(12) == b"HTTP/1.1 400"


def test_a_visitor_cannot_move_the_sites_links(site):
    page = httpx.get(site.url, headers={"Daphne-Root-Path": "/elsewhere"})
    assert 'href="/accounts/' in page.text
    assert "/elsewhere" not in page.text


async def test_the_body_limit_holds_under_any_server():
    request = ApplicationCommunicator(limit_body(ASGIHandler()), {"type": "http", "path": "/"})
    for _ in range(2):
        await request.send_input(
            {"type": "http.request", "body": bytes(BODY_LIMIT), "more_body": True}
        )
    assert (await request.receive_output(30))["status"] == 413
    await request.wait(30)


def test_too_long_a_message_closes_the_socket(site):
    with connect(socket_url(site.url, "/ws/home/"), origin=site.url) as home:
        home.send("x" * MESSAGE_LIMIT)
        assert home.ping().wait(30)
        with contextlib.suppress(ConnectionClosedError):  # It may close before all is sent.
            home.send("x" * (MESSAGE_LIMIT + 1))
        with pytest.raises(ConnectionClosedError):
            list(home)


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/api/v1/docs", "/no-such-page/"])
def test_pages_may_load_only_the_sites_own_files(site, path):
    policy = httpx.get(site.url + path).headers["content-security-policy"]
    assert {"script-src 'self'", "style-src 'self'", "frame-ancestors 'none'"} <= {
        *policy.split("; ")
    }
    assert "unsafe" not in policy


def test_a_pages_styles_are_compressed_and_cached_for_good(site):
    stylesheet = re.search(r'href="(/static/css/page\.\w+\.css)"', httpx.get(site.url).text)[1]
    headers = httpx.get(site.url + stylesheet).headers
    assert headers["content-encoding"] == "gzip"
    assert "immutable" in headers["cache-control"]
