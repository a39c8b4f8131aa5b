"""Telling one browser from another: by a cookie, and for its owner by a name."""

import re

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

COOKIE = "dice_push"
COOKIE_AGE = 400 * 24 * 3600  # The longest that browsers allow.

# The first that is in the User-Agent. Each browser also claims to be those after it.
BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
SYSTEMS = {
    "Android": "Android",
    "iPhone": "iPhone",
    "iPad": "iPad",
    "CrOS": "ChromeOS",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


def browser_of(request: HttpRequest) -> str:
    """Empty for a browser that has never subscribed."""
    cookie = request.COOKIES.get(COOKIE, "")
    return cookie if re.fullmatch(r"[A-Za-z0-9]{32}", cookie) else ""


def remember_browser(response: HttpResponseBase, browser: str) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(COOKIE, browser, COOKIE_AGE, secure=secure, httponly=True, samesite="Lax")


def names_in(user_agent: str) -> tuple[str, str]:
    """The browser's and the system's, either of which may be empty."""
    browser, system = (
        next((name for mark, name in names.items() if mark in user_agent), "")
        for names in (BROWSERS, SYSTEMS)
    )
    return browser, system
