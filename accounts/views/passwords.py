from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.views import INTERNAL_RESET_SESSION_TOKEN, PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from accounts import actions
from accounts.forms import ChangePasswordForm, NewPasswordForm, ResetForm
from accounts.models import User
from accounts.refusals import Refusal
from accounts.views.repeats import acts_once
from accounts.views.visitors import AuthenticatedRequest, registered_only


@sensitive_post_parameters()
@acts_once
@registered_only
def change(request: AuthenticatedRequest) -> HttpResponse:
    form = ChangePasswordForm(request.user, request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/password.html", {"form": form})
    update_session_auth_hash(request, form.save())
    messages.success(request, _("Your password is changed, and your other devices are logged out."))
    return redirect("account")


@acts_once
def reset(request: HttpRequest) -> HttpResponse:
    form = ResetForm(request.POST or None)
    context, status = {"form": form, "sends_mail": settings.SENDS_MAIL}, 200
    if form.is_valid():
        try:
            actions.mail_reset_link(request, form.cleaned_data["email"])
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            status = refusal.status
        else:
            return redirect("password_reset_done")
    return render(request, "registration/reset.html", context, status=status)


def reset_sent(request: HttpRequest) -> HttpResponse:
    return render(request, "registration/reset_sent.html")


class FollowResetLink(PasswordResetConfirmView):
    form_class = NewPasswordForm
    template_name = "registration/reset_link.html"

    def get_user(self, uidb64: str) -> User | None:
        user = super().get_user(uidb64)
        return user if user and user.is_active else None

    def form_valid(self, form: Any) -> HttpResponse:
        del self.request.session[INTERNAL_RESET_SESSION_TOKEN]
        actions.log_in(self.request, form.save())
        messages.success(self.request, _("Your new password is set, and you are logged in."))
        return redirect(settings.LOGIN_REDIRECT_URL)
