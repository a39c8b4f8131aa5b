"""Where a server that listens on a given host can be reached."""

import socket
from ipaddress import IPv4Address, ip_address

import psutil

EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
VIRTUAL_INTERFACES = ("br-", "bridge", "docker", "tun", "utun", "vbox", "veth", "virbr", "vmnet")


def url_of(host: str, port: int, *, https: bool) -> str:
    return f"{'https' if https else 'http'}://{bracketed(EVERYWHERE.get(host, host))}:{port}"


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def is_this_computer_only(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def network_addresses(host: str) -> list[str]:
    """The addresses at which other computers reach a server on `host`, the likeliest first."""
    if host not in EVERYWHERE:
        return [host]
    up = {name for name, interface in psutil.net_if_stats().items() if interface.isup}
    return likeliest_first(
        {
            IPv4Address(address.address): name
            for name, addresses in psutil.net_if_addrs().items()
            for address in addresses
            if name in up and address.family == socket.AF_INET
        }
    )


def likeliest_first(interfaces: dict[IPv4Address, str]) -> list[str]:
    def rank(address: IPv4Address) -> tuple[bool, ...]:
        virtual = interfaces[address].lower().startswith(VIRTUAL_INTERFACES)
        return virtual, not address.is_private, not str(address).startswith("192.168.")

    usable = [a for a in interfaces if not (a.is_loopback or a.is_link_local)]
    return [str(address) for address in sorted(usable, key=rank)]


def allowed_hosts(host: str, *, sends_mail: bool) -> list[str]:
    """The names to answer to, beyond the local ones, when the owner has listed none."""
    if is_this_computer_only(host):
        return [bracketed(host)]
    if not sends_mail:
        return ["*"]
    # Any name at all would let a stranger choose the domain in a password reset mail.
    name = socket.gethostname()
    return [*map(bracketed, network_addresses(host)), name, f"{name}.local"]
