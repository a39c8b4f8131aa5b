from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from games.training.puzzles.models import AnswerSheet


def to_verdict(request: HttpRequest, sheet: AnswerSheet, number: int, url: str) -> HttpResponse:
    if sheet.choices[number - 1] != request.POST.get("choice"):
        messages.info(request, _("You had already answered this one. Your first choice stands."))
        return redirect(url)
    return redirect(f"{url}#verdict")
