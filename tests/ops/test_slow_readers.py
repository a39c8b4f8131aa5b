import socket
import sys
from contextlib import contextmanager, suppress

import httpx
import pytest
from websockets.frames import Frame, Opcode

from tests.harness.processes import ROOT, Process, clean_environment, free_port, wait_until

MEGABYTE = 1024 * 1024
UPGRADE = (
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


@contextmanager
def flooding(timeout, ping=20):
    port = free_port()
    command = [sys.executable, "-m", "tests.ops.flood", port, timeout, ping]
    with Process("flood", command, "ready", cwd=ROOT, env=clean_environment()) as server:
        server.port = port
        yield server


@pytest.fixture(scope="module")
def strict():
    with flooding(timeout=2) as server:  # Autobahn's timers can be a second early.
        yield server


def ask(server, path, headers=""):
    client = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    client.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n".encode())
    return client


def sent(server, path):
    return int(httpx.get(f"http://127.0.0.1:{server.port}/sent?{path}").text)


@pytest.mark.parametrize(("path", "headers"), [("/socket", UPGRADE), ("/download", "")])
def test_a_client_that_stops_reading_is_dropped(strict, path, headers):
    with ask(strict, path, headers) as client:
        assert client.recv(12) == (b"HTTP/1.1 101" if headers else b"HTTP/1.1 200")
        # Sooner than the 50 s after which an unanswered ping would drop it anyway.
        wait_until(lambda: f"{path} ended" in strict.log, "the drop", timeout=30)


def test_a_download_waits_for_its_reader_and_then_goes_on():
    with flooding(timeout=600) as server, ask(server, "/download") as client:
        counts = []

        def has_stalled():
            counts.append(sent(server, "/download"))
            assert counts[-1] < 32 * MEGABYTE  # The kernel's buffers take a few.
            return counts[-1] and counts[-3:] == [counts[-1]] * 3

        wait_until(has_stalled, "the download to wait")
        with client.makefile("rb") as download:
            assert len(download.read(counts[-1] + MEGABYTE)) == counts[-1] + MEGABYTE


def test_a_download_that_fails_part_of_the_way_is_cut_off():
    with flooding(timeout=600) as server:
        for _ in range(2):  # The first failure must not stop the server from noticing the next.
            with pytest.raises((httpx.ReadError, httpx.RemoteProtocolError)):
                httpx.get(f"http://127.0.0.1:{server.port}/broken", timeout=20)


def test_sending_to_a_socket_that_is_closing_is_no_error(strict):
    with ask(strict, "/closing", UPGRADE) as client:
        assert client.recv(12) == b"HTTP/1.1 101"
        wait_until(lambda: "/closing ended" in strict.log, "the end", timeout=10)
    assert "Traceback" not in strict.log


def test_a_socket_that_nobody_reads_never_keeps_its_sender_waiting():
    with flooding(timeout=600) as server, ask(server, "/socket", UPGRADE):
        wait_until(lambda: sent(server, "/socket") > 32 * MEGABYTE, "more than buffers hold")


@pytest.mark.parametrize(
    "begun",
    [
        b"",
        b"GET /slow HTTP/1.1\r\nHost: local",
        b"POST /slow HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf",
    ],
    ids=["nothing", "headers", "body"],
)
def test_a_client_that_stops_sending_is_dropped(strict, begun):
    with socket.create_connection(("127.0.0.1", strict.port), timeout=30) as client:
        client.sendall(begun)
        assert client.recv(1) == b""


def test_waiting_for_the_site_is_not_held_against_a_client(strict):
    with ask(strict, "/slow") as request, ask(strict, "/quiet", UPGRADE) as quiet:
        assert request.recv(12) == b"HTTP/1.1 200"
        wait_until(lambda: "/quiet ended" in strict.log, "the end")
        with quiet.makefile("rb") as frames:
            assert any(b"still here" in line for line in frames)


@pytest.mark.parametrize("half_closes", [False, True])
def test_a_socket_that_goes_quiet_with_frames_unread_is_dropped(half_closes):
    with flooding(timeout=2, ping=2) as server, ask(server, "/brimming", UPGRADE) as client:
        wait_until(lambda: "buffers are full" in server.log, "the buffers to fill")
        if half_closes:
            client.shutdown(socket.SHUT_WR)
        wait_until(lambda: "/brimming ended" in server.log, "the drop", timeout=30)


def test_a_socket_that_says_goodbye_with_frames_unread_is_dropped():
    with flooding(timeout=2, ping=600) as server, ask(server, "/brimming", UPGRADE) as client:
        wait_until(lambda: "buffers are full" in server.log, "the buffers to fill")
        client.sendall(Frame(Opcode.CLOSE, b"").serialize(mask=True))
        wait_until(lambda: "/brimming ended" in server.log, "the drop", timeout=30)


def test_a_socket_is_not_read_while_its_messages_wait_and_none_is_lost():
    message = Frame(Opcode.BINARY, bytes(MEGABYTE // 8)).serialize(mask=True)
    with flooding(timeout=600) as server, ask(server, "/busy", UPGRADE) as client:
        assert client.recv(12) == b"HTTP/1.1 101"
        client.settimeout(2)
        count = 0
        with suppress(TimeoutError):
            while count < 8 * 64:
                client.sendall(message)
                count += 1
        assert count < 8 * 64  # The kernel's buffers take a few megabytes.
        wait_until(lambda: sent(server, "/busy") == count * MEGABYTE // 8, "every message")
