"""Who plays on the phone, and by what rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect


def open_table(request: HttpRequest) -> HttpResponse:
    return redirect("home")


def change_table(request: HttpRequest, code: str) -> HttpResponse:
    return redirect("home")
