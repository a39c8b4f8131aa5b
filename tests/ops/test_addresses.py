from ipaddress import IPv4Address

import pytest
from django.http.request import validate_host

from games.ops.server.addresses import allowed_hosts, likeliest_first, url_of
from games.ops.server.certificate import LIFETIME, certificate_for
from games.ops.server.greeting import qr_code


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("0.0.0.0", "http://127.0.0.1:80"),
        ("::", "http://[::1]:80"),
        ("localhost", "http://localhost:80"),
    ],
)
def test_the_printed_address_is_one_that_a_browser_opens(host, url):
    assert url_of(host, 80, https=False) == url


def test_friends_are_sent_to_the_home_network_first():
    interfaces = {
        "127.0.0.1": "lo",
        "192.168.122.1": "virbr0",
        "169.254.3.4": "eth1",
        "10.1.2.3": "eth0",
        "192.168.1.5": "wlan0",
    }
    ordered = likeliest_first({IPv4Address(address): name for address, name in interfaces.items()})
    assert ordered == ["192.168.1.5", "10.1.2.3", "192.168.122.1"]


@pytest.mark.parametrize(
    ("host", "sends_mail", "allowed"),
    [("0.0.0.0", False, True), ("0.0.0.0", True, False), ("127.0.0.1", False, False)],
)
def test_any_name_will_do_for_an_open_server_that_mails_no_links(host, sends_mail, allowed):
    assert validate_host("dice.example", allowed_hosts(host, sends_mail=sends_mail)) is allowed


def test_a_terminal_without_block_characters_gets_a_qr_code_too():
    assert qr_code("http://localhost/", "cp1252").isascii()


def test_a_certificate_is_kept_until_the_address_changes_or_it_runs_out(tmp_path, time_machine):
    def certificate(*hosts):
        return certificate_for([*hosts], tmp_path).read_bytes()

    first = certificate("localhost", "127.0.0.1")
    assert certificate("127.0.0.1") == first
    moved = certificate("127.0.0.2")
    assert moved != first
    time_machine.move_to(LIFETIME)
    assert certificate("127.0.0.2") != moved
    assert (tmp_path / "certificate.pem").stat().st_mode & 0o077 == 0
