"""The account page, and what can be done from it."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET, require_POST

from accounts import actions
from accounts.forms import ConfirmForm, EmailForm
from accounts.models import User
from accounts.portraits import Portrait
from accounts.views.repeats import acts_once, form_key
from accounts.views.visitors import (
    AuthenticatedRequest,
    login_required_to_post,
    next_url,
    registered_only,
)


@never_cache
@login_required
def account(request: AuthenticatedRequest) -> HttpResponse:
    context = {
        "choices": [(portrait, None) for portrait in Portrait],
        "tokens": request.user.tokens.all(),
        "blocks": request.user.blocks.select_related("blocked").order_by("-created"),
    }
    return render(request, "accounts/account.html", context)


@require_POST
@login_required_to_post
def change_portrait(request: AuthenticatedRequest) -> HttpResponse:
    actions.change_portrait(request.user, request.POST.get("portrait", ""))
    messages.success(request, _("Your portrait is saved."))
    return redirect("account")


@sensitive_post_parameters()
@registered_only
def change_email(request: AuthenticatedRequest) -> HttpResponse:
    form = EmailForm(request.user, request.POST or None, initial={"email": request.user.email})
    if not form.is_valid():
        return render(request, "accounts/email.html", {"form": form})
    actions.change_email(request.user, form.cleaned_data["email"])
    done = _("Your email is saved.") if request.user.email else _("Your email is removed.")
    messages.success(request, done)
    return HttpResponseRedirect(next_url(request) or reverse("account"))


@never_cache
@require_POST
@login_required_to_post
def create_token(request: AuthenticatedRequest) -> HttpResponse:
    # No redirect: the secret would have to wait in the session, which is in the database.
    secret = actions.create_token(request.user, request.POST.get("label", ""), form_key(request))
    return render(request, "accounts/token.html", {"secret": secret})


@require_POST
@acts_once
@login_required_to_post
def revoke_token(request: AuthenticatedRequest, token_id: int) -> HttpResponse:
    token = get_object_or_404(request.user.tokens, pk=token_id)
    actions.revoke_token(token)
    messages.success(request, _("The token “%(label)s” is revoked.") % {"label": token})
    return redirect("account")


@require_POST
@acts_once
@login_required_to_post
def block(request: AuthenticatedRequest, user_id: int) -> HttpResponse:
    actions.block(request.user, get_object_or_404(User, pk=user_id))
    if request.POST.get("as") == "mute":  # The table's word for it.
        done = _("Muted. You won't see their chat or be matched with them.")
    else:
        done = _("Blocked. You won't see their chat or be matched with them.")
    messages.success(request, done)
    return HttpResponseRedirect(next_url(request) or reverse("account"))


@require_POST
@acts_once
@login_required_to_post
def unblock(request: AuthenticatedRequest, user_id: int) -> HttpResponse:
    actions.unblock(request.user, get_object_or_404(User, pk=user_id))
    messages.success(
        request, _("Unmuted.") if request.POST.get("as") == "mute" else _("Unblocked.")
    )
    return HttpResponseRedirect(next_url(request) or reverse("account"))


@never_cache
@require_GET
@login_required
def download_data(request: AuthenticatedRequest) -> HttpResponse:
    return JsonResponse(
        actions.gather_data(request.user),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="liars-dice-data.json"'},
    )


@sensitive_post_parameters()
@acts_once
@login_required
def delete(request: AuthenticatedRequest) -> HttpResponse:
    actions.check_not_last_superuser(request.user)
    form = ConfirmForm(request.user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    actions.delete_account(request.user)
    logout(request)
    messages.success(request, _("Your account is deleted."))
    return redirect(settings.LOGOUT_REDIRECT_URL)
