"""The link and the QR code that bring friends to a lobby."""

from functools import lru_cache
from ipaddress import ip_address
from typing import NamedTuple, Protocol

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.http import is_same_domain
from django.utils.safestring import SafeString, mark_safe


class Place(Protocol):
    def get_absolute_url(self) -> str: ...


class Invitation(NamedTuple):
    site: str
    link: str
    qr_code: SafeString
    only_here: bool  # No other device can follow it.


def invitation_to(request: HttpRequest, place: Place) -> Invitation:
    origin = _origin(request)
    link = origin + place.get_absolute_url()
    site = origin.partition("://")[2]
    return Invitation(site, link, _qr_code(link), only_here=_is_this_machine(site))


def _origin(request: HttpRequest) -> str:
    """The host may have opened "localhost", which a friend's phone cannot use to get here."""
    if settings.LAN_URL and _is_this_machine(request.get_host()):
        return str(settings.LAN_URL)
    return request.build_absolute_uri("/").removesuffix("/")


def _is_this_machine(host_and_port: str) -> bool:
    host, _ = split_domain_port(host_and_port)
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return is_same_domain(host, ".localhost")
    return address.is_loopback or address.is_unspecified


@lru_cache(maxsize=256)  # A code takes milliseconds to draw, and every visit to a lobby shows it.
def _qr_code(link: str) -> SafeString:
    svg = segno.make_qr(link, error="m").svg_inline(omitsize=True, svgclass=None, lineclass=None)
    return mark_safe(svg)
