"""Parts of a page that ask again for themselves, whenever something changes for their reader.

A page that has one includes `social/live_head.html` in its head.
"""

import hashlib
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django_htmx.http import reswap


class LivePart:
    """It is swapped only when its HTML differs, so a poll never moves a button or the focus."""

    def __init__(self, url: str, template: str, values: dict[str, Any], *, polls: bool) -> None:
        self.url, self.polls = url, polls
        self.html = render_to_string(template, values)
        self.digest = hashlib.sha256(self.html.encode()).hexdigest()[:16]

    def __str__(self) -> SafeString:
        return render_to_string("social/live.html", {"part": self})

    def answer(self, request: HttpRequest) -> HttpResponse:
        """To a request for its `url`. A page that has it already says what it has `seen`."""
        if "seen" not in request.GET:
            return HttpResponse(str(self))
        if request.GET["seen"] == self.digest:
            return no_swap()
        return HttpResponse(render_to_string("social/live.html#inside", {"part": self}))


def no_swap() -> HttpResponse:
    """Not a 204, on which a lobby's page closes the dialog that it came from."""
    return reswap(HttpResponse(), "none")
