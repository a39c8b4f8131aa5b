import socket
from contextlib import ExitStack

import httpx
import psutil
import pytest

from tests.harness.processes import wait_until
from tests.harness.sites import MANAGE, Site

AS_ON_MACOS = 256


def answers(site):
    try:
        return httpx.get(f"{site.url}/healthz/web", timeout=60).is_success
    except httpx.ConnectError:
        return False


@pytest.mark.parametrize(
    ("command", "ready", "limits"),
    [
        ("serve --port", "Liar's Dice is at", f"ulimit -Sn {AS_ON_MACOS}"),
        ("runserver --noreload", "Quit the", f"ulimit -Sn {AS_ON_MACOS}; ulimit -Hn 1000"),
    ],
    ids=["serve", "runserver, under a low hard limit too"],
)
def test_a_server_started_with_few_open_files_holds_a_partys_connections(command, ready, limits):
    site = Site()
    limited = ["sh", "-c", f'{limits}; exec "$@"', "sh"]
    site.web.command = [*limited, *MANAGE, *command.split(), str(site.web.port)]
    site.web.ready = ready
    with site, ExitStack() as party:
        wait_until(lambda: answers(site), "the site to answer")
        for _ in range(AS_ON_MACOS + 50):
            phone = party.enter_context(socket.create_connection(("127.0.0.1", site.web.port), 30))
            phone.sendall(b"GET /healthz/web HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert phone.recv(1024).startswith(b"HTTP/1.1 200")
        assert psutil.Process(site.web.popen.pid).num_fds() > AS_ON_MACOS
