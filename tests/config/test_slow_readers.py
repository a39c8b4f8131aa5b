import socket
import sys
from contextlib import contextmanager

import httpx
import pytest

from tests.harness.processes import ROOT, Process, clean_environment, free_port, wait_until

MEGABYTE = 1024 * 1024
UPGRADE = (
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


@contextmanager
def flooding(patience):
    port = free_port()
    command = [sys.executable, "-m", "tests.config.flood", port, patience]
    with Process("flood", command, "ready", cwd=ROOT, env=clean_environment()) as server:
        server.port = port
        yield server


@pytest.fixture(scope="module")
def impatient():
    with flooding(patience=0.5) as server:
        yield server


def ask(server, path, headers=""):
    client = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    client.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n".encode())
    return client


@pytest.mark.parametrize(("path", "headers"), [("/socket", UPGRADE), ("/download", "")])
def test_a_client_that_stops_reading_is_dropped(impatient, path, headers):
    with ask(impatient, path, headers) as client:
        assert client.recv(12) == (b"HTTP/1.1 101" if headers else b"HTTP/1.1 200")
        # Sooner than the 50 s after which an unanswered ping would drop it anyway.
        wait_until(lambda: f"{path} ended" in impatient.log, "the drop", timeout=30)


def test_a_download_waits_for_its_reader_and_then_goes_on():
    with flooding(patience=600) as server, ask(server, "/download") as client:
        counts = []

        def has_stalled():
            counts.append(int(httpx.get(f"http://127.0.0.1:{server.port}/sent?/download").text))
            assert counts[-1] < 32 * MEGABYTE  # The kernel's buffers take a few.
            return counts[-1] and counts[-3:] == [counts[-1]] * 3

        wait_until(has_stalled, "the download to wait")
        with client.makefile("rb") as download:
            assert len(download.read(counts[-1] + MEGABYTE)) == counts[-1] + MEGABYTE


def test_sending_to_a_socket_that_is_closing_is_no_error(impatient):
    with ask(impatient, "/closing", UPGRADE) as client:
        assert client.recv(12) == b"HTTP/1.1 101"
        wait_until(lambda: "/closing ended" in impatient.log, "the end", timeout=10)
    assert "Traceback" not in impatient.log
