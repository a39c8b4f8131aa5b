"""Where the links in mails lead. Each takes a tap, since mail scanners open every link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts.notifications import actions
from accounts.notifications.links import user_to_confirm, user_to_unsubscribe
from accounts.notifications.selectors import preferences_of
from accounts.refusals import NotFound


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def confirm(request: HttpRequest, token: str) -> HttpResponse:
    template = "notifications/confirm.html"
    try:
        if request.method == "POST":
            actions.confirm_email(token)
        owner = user_to_confirm(token)
    except NotFound as refusal:
        return render(request, template, {"problem": refusal.message}, status=refusal.status)
    return render(request, template, {"owner": owner, "done": preferences_of(owner).takes_mail})


@csrf_exempt  # A mail program posts here with no cookie, and must get no redirect (RFC 8058).
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    template = "notifications/unsubscribe.html"
    try:
        if request.method == "POST":
            actions.unsubscribe_mail(token)
        owner = user_to_unsubscribe(token)
    except NotFound as refusal:
        return render(request, template, {"problem": refusal.message}, status=refusal.status)
    done = not (owner and preferences_of(owner).by_mail)
    return render(request, template, {"owner": owner, "done": done})
