"""Refuses input that Django itself would answer with a server error."""

import re
from collections.abc import Callable
from typing import Any

from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import TooManyFieldsSent, ValidationError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts.middleware import refusal_page
from accounts.refusals import Refusal

# Postgres cannot compare text with a NUL in it, nor SQLite a number of over 63 bits.
UNCOMPARABLE = re.compile(r"\x00|\d{19}")


class BadInputMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            request.GET.keys()
        except TooManyFieldsSent:
            request.GET = QueryDict()  # Or the page that says so would raise it again.
            return refusal_page(request, Refusal(_("That address has too many fields.")))
        # Django would decode a multipart form with any of Python's codecs, such as "hex".
        charset = request.encoding or "utf-8"
        if request.content_type == "multipart/form-data" and charset.lower() != "utf-8":
            return refusal_page(request, Refusal(_("Send the form in UTF-8.")))
        return None

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *args: Any
    ) -> HttpResponse | None:
        """The admin hands its addresses, filters and ticked rows to the database unchecked."""
        if not (request.resolver_match and request.resolver_match.app_name == "admin"):
            return None
        ticked = request.POST.getlist(ACTION_CHECKBOX_NAME)
        asked = [value for _key, values in request.GET.lists() for value in values]
        if any(map(UNCOMPARABLE.search, [request.path, *asked, *ticked])):
            message = _("That request has a NUL character in it, or a number of over 18 digits.")
            return refusal_page(request, Refusal(message))
        if hasattr(view, "model_admin"):
            try:
                for pk in ticked:
                    view.model_admin.opts.pk.to_python(pk)
            except ValidationError as error:
                return refusal_page(request, Refusal(error.messages[0]))
        return None
