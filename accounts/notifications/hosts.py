"""Which addresses the site may push to. A subscription's address comes from the visitor."""

import ipaddress
import re

from django.conf import settings

MAX_ENDPOINT_LENGTH = 2000

# Far less than a URL may be, so that no two parsers can find different hosts in one.
ENDPOINT = re.compile(
    r"(?P<scheme>https?)://"
    r"(?P<host>(?:[a-z0-9-]{1,63}\.)*[a-z0-9-]{1,63}|\[[0-9a-f:]+\])"
    r"(?::(?P<port>[1-9][0-9]{0,4}))?"
    r"/[A-Za-z0-9._~!$&'()*+,;=:@/?%-]*"
)
ENTRY = re.compile(r"(?P<host>.+?)(?::(?P<port>[0-9]+))?")


def service_of(endpoint: str) -> str | None:
    """The entry of PUSH_HOSTS that allows this address, if any does."""
    address = ENDPOINT.fullmatch(endpoint) if len(endpoint) <= MAX_ENDPOINT_LENGTH else None
    if address is None:
        return None
    scheme, host = address["scheme"], address["host"]
    port = int(address["port"] or (443 if scheme == "https" else 80))
    if port >= 2**16 or (scheme == "http" and not _is_loopback(host)):
        return None
    return next((entry for entry in settings.PUSH_HOSTS if _allows(entry, host, port)), None)


def _allows(entry: str, host: str, port: int) -> bool:
    listed = ENTRY.fullmatch(entry)
    assert listed
    name = listed["host"]
    if not (host.endswith(name[1:]) if name.startswith("*.") else host == name):
        return False
    return port == int(listed["port"]) if listed["port"] else port == 443 or _is_loopback(host)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"
