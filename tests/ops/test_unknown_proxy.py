"""A site behind a real Caddy that it has not been told about."""

import shutil

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.harness.processes import Process, free_port, scratch_folder, wait_until

pytestmark = pytest.mark.skipif(not shutil.which("caddy"), reason="Caddy is not installed")

CADDYFILE = """{
    admin off
    auto_https disable_redirects
    default_bind 127.0.0.1
    skip_install_trust
    http_port %(unused)d
}
localhost:%(faithful)d {
    reverse_proxy %(site)s
}
localhost:%(renaming)d {
    reverse_proxy %(site)s {
        header_up Host {upstream_hostport}
    }
}
"""


@pytest.fixture
def proxies(site):
    """The address of one that passes Host on, and of one that changes it."""
    ports = {name: free_port() for name in ("faithful", "renaming", "unused")}
    folder = scratch_folder()
    (folder / "Caddyfile").write_text(CADDYFILE % (ports | {"site": site.url}))
    command = [shutil.which("caddy"), "run", "--config", "Caddyfile"]
    with Process("caddy", command, "certificate obtained", cwd=folder, env={"HOME": str(folder)}):
        urls = [f"https://localhost:{ports[name]}" for name in ("faithful", "renaming")]
        wait_until(lambda: shakes_hands(urls[0]), "the certificate to be in use")
        yield urls


def shakes_hands(url):
    try:
        return httpx.get(f"{url}/healthz", verify=False)
    except httpx.ConnectError:
        return False


def log_in(page, url):
    page.goto(f"{url}/accounts/login/")
    page.locator("[name=username]").fill("anne")
    page.locator("[name=password]").fill("any password")
    page.locator("[name=password]").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("This site isn’t fully set up")
    return page.locator("main")


def test_forms_and_sockets_name_what_to_change(site, proxies, phone, console_errors):
    faithful, renaming = proxies
    page = phone(ignore_https_errors=True)
    frames = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text))
    )
    page.goto(faithful)
    wait_until(lambda: page.title() and frames, "the socket's first message")
    expect(log_in(page, faithful)).to_contain_text("TRUSTED_PROXIES=1")

    expect(log_in(page, renaming)).to_contain_text("pass the Host header unchanged")
    assert violations(page) == []
    assert console_errors == []
    page.goto(renaming)
    wait_until(lambda: f"Refused a socket from a page at '{renaming}'" in site.log, "the warning")
    page.close()
    console_errors.clear()  # Each refused socket logged one.
