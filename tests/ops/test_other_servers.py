"""`config.asgi:application` is public, so it must need nothing that only `serve` gives it."""

import sys
from contextlib import suppress

import httpx

from tests.clients import Caller, start
from tests.harness.processes import wait_until
from tests.harness.sites import Site


def test_daphne_serves_a_page_a_move_and_the_body_limit():
    site = Site()
    command = [sys.executable, "-m", "daphne", f"--port={site.web.port}", "config.asgi:application"]
    site.processes.clear()
    site.add("daphne", command, ready="")

    def answers():
        with suppress(httpx.ConnectError):
            return httpx.get(f"{site.url}/healthz/web", timeout=30).is_success

    with site:
        wait_until(answers, "Daphne to listen")
        assert "Liar" in httpx.get(site.url, timeout=30).text
        assert httpx.post(f"{site.url}/api/v1/lobbies", content=bytes(100_000)).status_code == 413
        anne, jack = Caller(site, "anne"), Caller(site, "jack")
        lobby = start(anne, jack)
        with anne.socket(lobby["code"]) as mover, jack.socket(lobby["code"]) as watcher:
            mover.send({"type": "typed", "game": lobby["game"], "version": 1, "text": "2 5"})
            watcher.wait_for("two 5s")
        site.assert_no_traceback()
