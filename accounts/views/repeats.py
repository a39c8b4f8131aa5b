"""A double tap sends a form twice, and the browser shows only the second answer."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django.contrib import messages
from django.contrib.messages.storage.base import BaseStorage
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.response import HttpResponseBase, HttpResponseRedirectBase
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils.crypto import salted_hmac
from django_htmx.http import HttpResponseClientRedirect

from accounts import actions
from accounts.models import Receipt, User

Response = TypeVar("Response", bound=HttpResponseBase)


def form_key(request: HttpRequest) -> str:
    """Equal for two copies of one filled-in form, since each page has a CSRF token of its own.

    It is empty for a program that sends its cookie as the token, and so may mean every copy.
    """
    if len(request.POST.get("csrfmiddlewaretoken", "")) != CSRF_TOKEN_LENGTH:
        return ""
    form = f"{request.get_full_path()} {request.POST.urlencode()}"
    return salted_hmac(__name__, form, algorithm="sha256").hexdigest()


def acts_once(view: Callable[..., Response]) -> Callable[..., Response | HttpResponse]:
    """For a form that ends in a redirect. A second copy gets the first one's answer.

    It goes above any decorator that needs a login, since the first copy may change the session.
    """

    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> Response | HttpResponse:
        if not (key := form_key(request)):
            return view(request, **kwargs)
        if receipt := actions.claim_form(key):
            user = receipt.user
            if user and user != request.user and receipt.login == user.get_session_auth_hash():
                actions.log_in(request, user)  # The browser never got the first's cookie.
            return _answer(request, receipt)
        before = _login(request)
        try:
            response = view(request, **kwargs)
        except Exception:
            actions.release_form(key)
            raise
        if isinstance(response, HttpResponseRedirectBase):
            login = "" if _login(request) == before else _login(request)
            actions.write_receipt(key, response.url, request.user.pk, login, _notices(request))
        else:
            actions.release_form(key)
        return response

    return guarded


def answer_to_stale_copy(request: HttpRequest) -> HttpResponse | None:
    """Logging in changes the CSRF cookie, so a second copy that is sent with the new one fails."""
    receipt = (key := form_key(request)) and actions.find_receipt(key)
    if receipt and receipt.user_id and receipt.user_id == request.user.pk:
        return _answer(request, receipt)
    return None


def _login(request: HttpRequest) -> str:
    return request.user.get_session_auth_hash() if isinstance(request.user, User) else ""


def _answer(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    waiting = _notices(request)
    for level, text in receipt.notices:
        if (level, text) not in waiting:
            messages.add_message(request, level, text)
    redirect = (
        HttpResponseClientRedirect if "HX-Request" in request.headers else HttpResponseRedirect
    )
    return redirect(receipt.url)


def _notices(request: HttpRequest) -> list[tuple[int, str]]:
    storage = messages.get_messages(request)
    assert isinstance(storage, BaseStorage)
    notices = [(message.level, str(message)) for message in storage]
    storage.used = False  # Reading them would otherwise count as showing them.
    return notices
