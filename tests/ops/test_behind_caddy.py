"""The Caddyfile in a real Caddy, on loopback and with a certificate of its own making."""

import json
import ssl
import subprocess

import httpx
import pytest
from websockets.sync.client import connect

from games.actions.liveness import STRANDED_AT_MOST
from games.api.waiting import WAIT_SECONDS
from tests.clients import socket_url
from tests.harness.caddy import Caddy
from tests.harness.sites import PASSWORD, Site

pytestmark = pytest.mark.skipif(not Caddy.program, reason="Caddy is not installed")


@pytest.fixture(scope="module")
def caddy():
    site = Site(ALLOWED_HOSTS="localhost", HTTPS="on", TRUSTED_PROXIES=1, SIGNUPS="off")
    with site, Caddy(site, https=True) as caddy:
        caddy.trust = ssl.create_default_context(cafile=next(caddy.folder.rglob("root.crt")))
        yield caddy


def visitor(caddy, address="127.0.0.1", **headers):
    transport = httpx.HTTPTransport(verify=caddy.trust, local_address=address)
    headers["origin"] = caddy.url
    return httpx.Client(base_url=caddy.url, transport=transport, headers=headers, timeout=60)


def log_in(client, password):
    client.get("/accounts/login/")
    form = {"username": "anne", "password": password}
    form["csrfmiddlewaretoken"] = client.cookies["dice_csrf"]
    return client.post("/accounts/login/", data=form)


def test_pages_and_sockets_come_through_over_https(caddy):
    home = visitor(caddy).get("/")
    assert home.status_code == 200
    assert "max-age" in home.headers["strict-transport-security"]
    address = socket_url(caddy.url, "/ws/home/")
    with connect(address, ssl=caddy.trust, origin=caddy.url) as socket:
        assert socket.recv(30)


def test_a_limit_counts_each_visitor_and_not_the_proxy_or_a_claimed_address(caddy):
    caddy.site.cookies("anne")
    guesser = visitor(caddy, "127.0.0.2")
    for attempt in range(10):
        guesser.headers["x-forwarded-for"] = f"127.0.1.{attempt}"
        log_in(guesser, "a wrong guess")
    assert log_in(guesser, PASSWORD).status_code == 429
    welcome = log_in(visitor(caddy, "127.0.0.3"), PASSWORD)
    assert welcome.status_code == 302
    assert all("Secure" in cookie for cookie in welcome.headers.get_list("set-cookie"))


def test_sign_ups_are_closed_by_the_environment(caddy):
    assert "Sign-ups are closed" in visitor(caddy).get("/accounts/signup/").text


def test_caddy_lets_go_of_an_idle_connection_before_the_site_does_and_outwaits_a_poll(caddy):
    adapted = subprocess.check_output([caddy.program, "adapt"], **caddy.popen_options)
    transports = []
    json.loads(adapted, object_hook=lambda part: transports.append(part.get("transport")) or part)
    transports = list(filter(None, transports))
    code = "from games.ops.server import web; print(web.HTTP_TIMEOUT_SECONDS)"
    idle_limit = float(caddy.site.shell(code))
    assert max(each["keep_alive"]["idle_timeout"] for each in transports) / 1e9 < idle_limit
    patience = max(each["response_header_timeout"] for each in transports) / 1e9
    assert WAIT_SECONDS < patience < STRANDED_AT_MOST.total_seconds()
