"""A lobby's link as a friend's phone needs it."""

from functools import lru_cache
from typing import NamedTuple

import segno
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from games.models import Lobby


class Invitation(NamedTuple):
    site: str
    link: str
    qr_code: SafeString


def invitation_to(request: HttpRequest, lobby: Lobby) -> Invitation:
    origin = request.build_absolute_uri("/").removesuffix("/")
    link = origin + lobby.get_absolute_url()
    return Invitation(origin.partition("://")[2], link, _qr_code(link))


@lru_cache(maxsize=256)
def _qr_code(link: str) -> SafeString:
    svg = segno.make_qr(link, error="m").svg_inline(omitsize=True, svgclass=None, lineclass=None)
    return mark_safe(svg)
