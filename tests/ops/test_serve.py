import re
import signal
import socket
import sqlite3
import ssl
import subprocess
from contextlib import closing

import httpx
import pytest
from websockets.asyncio.client import connect as async_connect
from websockets.sync.client import connect

from games.ops.server.greeting import qr_code
from tests.clients import socket_url
from tests.harness.processes import ROOT, free_port, wait_until
from tests.harness.sites import PASSWORD, Site


@pytest.fixture(scope="module")
def party():
    """On loopback, but otherwise as a host starts it for phones."""
    with Site("--lan", "--https", "--host", "127.0.0.1") as site:
        wait_until(lambda: "createsuperuser" in site.log, "the greeting")
        yield site


def trusting(site):
    return ssl.create_default_context(cafile=site.data_dir / "certificate.pem")


def test_lan_prints_the_address_for_friends_and_its_qr_code(party):
    assert f"Liar's Dice is at {party.url}/" in party.log
    assert f"Friends on this network join at {party.url}/" in party.log
    assert qr_code(f"{party.url}/", "utf-8") in party.log
    assert "add --lan" not in party.log


def test_without_lan_it_says_how_to_let_friends_in(site):
    wait_until(lambda: "For phones on your network, add --lan." in site.log, "the greeting")


async def test_https_serves_pages_and_sockets_with_the_certificate_in_data_dir(party):
    assert httpx.get(party.url, verify=trusting(party)).status_code == 200
    address = socket_url(party.url, "/ws/home/")
    # The other client reads and writes from two threads, which one TLS socket does not allow.
    async with async_connect(address, ssl=trusting(party), origin=party.url) as home:
        assert "open_lobbies" in await home.recv() or "open_lobbies" in await home.recv()


def test_the_printed_command_makes_the_first_admin(party):
    command = re.search(r"^ +(.* createsuperuser)$", party.log, re.MULTILINE)[1]
    new_terminal = {"DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    answers = "--no-input --username blackbeard"
    subprocess.run(f"{command} {answers}", shell=True, cwd=ROOT, env=new_terminal, check=True)
    assert party.shell("print(User.objects.get(is_superuser=True))") == "blackbeard"


def test_a_busy_port_is_a_clear_failure_and_a_second_server_is_warned_of(party):
    done = party.manage("serve", "--port", party.web.port, check=False)
    assert done.returncode == 1
    assert f"Cannot listen on port {party.web.port} of 127.0.0.1: Address already" in done.stderr
    assert "Another server is using this DATA_DIR" in done.stderr
    assert "Traceback" not in done.stderr
    assert done.stdout == ""


def test_a_port_out_of_range_is_a_clear_failure(party):
    done = party.manage("serve", "--port", "70000", check=False)
    assert done.returncode == 2
    assert "a port is a number from 0 to 65535, not '70000'" in done.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
def test_a_signal_stops_it_cleanly_with_everything_in_the_database_file(stop):
    # A shell starts background jobs with SIGINT ignored, and the site would inherit that from us.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with Site() as site:
        site.cookies("anne")
        with (
            connect(socket_url(site.url, "/ws/home/"), origin=site.url),
            socket.create_connection(("127.0.0.1", site.web.port)),
        ):
            site.web.popen.send_signal(stop)
            assert site.web.popen.wait(60) == 0
        assert not re.search("Traceback|WARNING|ERROR", site.log)
        without_its_log = f"file:{site.data_dir}/db.sqlite3?immutable=1"
        with closing(sqlite3.connect(without_its_log, uri=True)) as database:
            assert database.execute("SELECT count(*) FROM accounts_user").fetchone() == (1,)


def test_a_database_that_is_down_is_a_clear_failure(party):
    nowhere = f"postgres://dice:hush@127.0.0.1:{free_port()}/dice"
    done = party.manage("serve", check=False, DATABASE_URL=nowhere)
    assert done.returncode == 1
    assert "Cannot use the database" in done.stderr
    assert "Traceback" not in done.stderr
    assert "hush" not in done.stderr
