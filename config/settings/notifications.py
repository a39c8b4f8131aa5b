"""Where notifications may be sent, and the address that their mails link to."""

import ipaddress
import re

from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import text

BROWSERS_PUSH_HOSTS = [
    "fcm.googleapis.com",  # Chrome, and most browsers made from Chromium.
    "jmt17.google.com",  # Chromium itself, and Chrome's test releases.
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
]
_NAME = r"[a-z0-9-]+(?:\.[a-z0-9-]+)*"
_PORT = r"(?::(?P<port>[1-9][0-9]{0,4}))?"


def push_hosts(value: str) -> list[str]:
    hosts = value.lower().replace(",", " ").split()
    for host in hosts:
        if not _fits(rf"(?:\*\.(?=.*\.[a-z]))?{_NAME}{_PORT}", host) and not _is_ipv6(host):
            raise ImproperlyConfigured(
                "PUSH_HOSTS must list hosts, as in push.example.com, *.example.com or "
                f"127.0.0.1:9000, not {host!r}."
            )
    return hosts or BROWSERS_PUSH_HOSTS


def site_url(url: str, domain: str) -> str:
    """Caddy takes a `domain` that is no one address, such as `:80`. That gives none."""
    if url and not _address(url):
        raise ImproperlyConfigured(
            "SITE_URL must look like https://dice.example.com, with no path or password."
        )
    first = domain.replace(",", " ").strip().partition(" ")[0]
    return _address(url or (first if "://" in first else f"https://{first}"))


def _address(url: str) -> str:
    address = url.lower().removesuffix("/")
    scheme, _, host = address.partition("://")
    is_valid = scheme in ("http", "https") and (_fits(_NAME + _PORT, host) or _is_ipv6(host))
    return address if is_valid else ""


def _fits(pattern: str, host: str) -> re.Match[str] | None:
    match = re.fullmatch(pattern, host)
    return match if match and int(match["port"] or 0) < 2**16 else None


def _is_ipv6(host: str) -> bool:
    match = _fits(rf"\[(?P<address>[0-9a-f:]+)\]{_PORT}", host)
    try:
        return bool(match and ipaddress.IPv6Address(match["address"]))
    except ValueError:
        return False


PUSH_HOSTS = push_hosts(text("PUSH_HOSTS"))
SITE_URL = site_url(text("SITE_URL"), text("DOMAIN"))
