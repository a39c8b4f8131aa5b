from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse


def confirmation_page(
    model_admin: admin.ModelAdmin[Any],
    request: HttpRequest,
    rows: Iterable[tuple[Model, str]],
    **words: str,
) -> HttpResponse:
    """Asks before an action that cannot be undone. Its form posts it again, with `confirmed`.

    Each row comes with the names of its people. `words` are the `title`, `warning` and `button`.
    """
    context = model_admin.admin_site.each_context(request) | {
        "opts": model_admin.opts,
        "action": request.POST["action"],
        "rows": rows,
    }
    return TemplateResponse(request, "admin/games/confirm.html", context | words)
