"""The link and the QR code that bring friends to a lobby."""

from functools import lru_cache
from typing import NamedTuple

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host
from django.utils.safestring import SafeString, mark_safe

from games.models import Lobby

THIS_MACHINE = [".localhost", "127.0.0.1", "[::1]", "0.0.0.0"]


class Invitation(NamedTuple):
    site: str
    link: str
    qr_code: SafeString


def invitation_to(request: HttpRequest, lobby: Lobby) -> Invitation:
    origin = _origin(request)
    link = origin + lobby.get_absolute_url()
    return Invitation(origin.partition("://")[2], link, _qr_code(link))


def _origin(request: HttpRequest) -> str:
    """The host may have opened "localhost", which a friend's phone cannot use to get here."""
    host, _ = split_domain_port(request.get_host())
    if settings.LAN_URL and validate_host(host, THIS_MACHINE):
        return str(settings.LAN_URL)
    return request.build_absolute_uri("/").removesuffix("/")


@lru_cache(maxsize=256)  # A code takes milliseconds to draw, and every visit to a lobby shows it.
def _qr_code(link: str) -> SafeString:
    svg = segno.make_qr(link, error="m").svg_inline(omitsize=True, svgclass=None, lineclass=None)
    return mark_safe(svg)
