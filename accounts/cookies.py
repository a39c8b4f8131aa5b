"""Our cookies have names of their own, since every port of a host name shares its cookies.

Browsers that were last here before that hold Django's default names. Such a cookie is read while
ours is missing, and never written or deleted, as it may be another app's.
"""

from collections.abc import Callable, MutableMapping
from typing import Any

from channels.auth import AuthMiddleware
from channels.middleware import BaseMiddleware
from channels.sessions import CookieMiddleware, SessionMiddleware
from django.conf import global_settings, settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.contrib.messages.storage.fallback import FallbackStorage
from django.contrib.messages.storage.session import SessionStorage
from django.http import HttpRequest, HttpResponse


class OldCookiesMiddleware:
    """It goes between Django's session and CSRF middleware, which then set the new names."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        cookies = request.COOKIES
        if csrf_secret := cookies.get(global_settings.CSRF_COOKIE_NAME):
            cookies.setdefault(settings.CSRF_COOKIE_NAME, csrf_secret)
        if not (old_key := _old_session_key(cookies)):
            return self.get_response(request)
        request.session = session = type(request.session)(old_key)
        response = self.get_response(request)
        if session.accessed and not session.is_empty():
            session.modified = True
        return response


class OldCookiesSocketMiddleware(BaseMiddleware):
    """A socket's handshake passes through none of Django's middleware."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        if old_key := _old_session_key(scope["cookies"]):
            scope["cookies"][settings.SESSION_COOKIE_NAME] = old_key
        return await super().__call__(scope, receive, send)


def with_user(application: Any) -> Any:
    """Channels' AuthMiddlewareStack, with one more step."""
    with_session = SessionMiddleware(AuthMiddleware(application))
    return CookieMiddleware(OldCookiesSocketMiddleware(with_session))


class MessageCookie(CookieStorage):
    cookie_name = "dice_messages"


class MessageStorage(FallbackStorage):
    storage_classes = (MessageCookie, SessionStorage)


def _old_session_key(cookies: MutableMapping[str, str]) -> str | None:
    if settings.SESSION_COOKIE_NAME in cookies:
        return None
    return cookies.get(global_settings.SESSION_COOKIE_NAME)
