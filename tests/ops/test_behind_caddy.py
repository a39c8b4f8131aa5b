"""The Caddyfile in a real Caddy, on loopback and with a certificate of its own making."""

import shutil
import ssl

import httpx
import pytest
from websockets.sync.client import connect

from tests.clients import socket_url
from tests.harness.processes import ROOT, Process, free_port, scratch_folder, wait_until
from tests.harness.sites import PASSWORD, Site

pytestmark = pytest.mark.skipif(not shutil.which("caddy"), reason="Caddy is not installed")


@pytest.fixture(scope="module")
def caddy():
    with Site(ALLOWED_HOSTS="localhost", HTTPS="on", TRUSTED_PROXIES=1, SIGNUPS="off") as site:
        folder, port = scratch_folder(), free_port()
        local = ["default_bind 127.0.0.1", "skip_install_trust", f"http_port {free_port()}"]
        (folder / "Caddyfile").write_text(
            (ROOT / "Caddyfile")
            .read_text()
            .replace("admin off", "\n".join(["admin off", "auto_https disable_redirects", *local]))
            .replace("name web", "name 127.0.0.1")
            .replace("port 8000", f"port {site.web.port}")
        )
        command = [shutil.which("caddy"), "run", "--config", "Caddyfile"]
        env = {"DOMAIN": f"localhost:{port}", "HOME": str(folder)}
        with Process("caddy", command, "certificate obtained", cwd=folder, env=env) as caddy:
            caddy.site, caddy.url = site, f"https://localhost:{port}"
            caddy.trust = ssl.create_default_context(cafile=next(folder.rglob("root.crt")))
            wait_until(lambda: shakes_hands(caddy), "the certificate to be in use")
            yield caddy


def shakes_hands(caddy):
    try:
        return httpx.get(f"{caddy.url}/healthz", verify=caddy.trust)
    except httpx.ConnectError:
        return False


def visitor(caddy, address="127.0.0.1", **headers):
    transport = httpx.HTTPTransport(verify=caddy.trust, local_address=address)
    headers["origin"] = caddy.url
    return httpx.Client(base_url=caddy.url, transport=transport, headers=headers, timeout=60)


def log_in(client, password):
    client.get("/accounts/login/")
    form = {"username": "anne", "password": password}
    form["csrfmiddlewaretoken"] = client.cookies["csrftoken"]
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
