from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import forms as auth
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from accounts import actions
from accounts.actions.entry import NAME_TAKEN
from accounts.models import User
from accounts.names import clean_name
from accounts.refusals import Refusal

PASSWORD_HELP = _("At least 8 characters, and not a very common password.")
EMAIL_HELP = _("Used only to log in, to reset your password, and for mail that you ask for.")
AS_TYPED = {"autocorrect": "off", "spellcheck": "false"}


@contextmanager
def as_validation_error() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise forms.ValidationError(refusal.message, code=refusal.code) from None


class NameField(forms.CharField):
    def clean(self, value: Any) -> str:
        with as_validation_error():
            return clean_name(value or "")


def password_field(
    label: StrOrPromise, autocomplete: str, help_text: StrOrPromise = ""
) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, strip=False, widget=widget, help_text=help_text)


def email_field(label: StrOrPromise) -> forms.EmailField:
    widget = forms.EmailInput({"autocomplete": "email"})
    return forms.EmailField(
        label=label, required=False, max_length=254, widget=widget, help_text=EMAIL_HELP
    )


def name_or_email_field() -> forms.CharField:
    attributes = {"autocomplete": "username", "autocapitalize": "none", "autofocus": True}
    widget = forms.TextInput(attributes | AS_TYPED)
    return forms.CharField(label=_("Name or email"), max_length=254, widget=widget)


class GuestForm(forms.Form):
    nickname = NameField(
        label=_("Nickname"),
        widget=forms.TextInput({"autocomplete": "nickname", "autofocus": True, **AS_TYPED}),
    )


class SignupForm(forms.Form):
    username = NameField(
        label=_("Name"),
        help_text=_("What other players will see."),
        widget=forms.TextInput({"autocomplete": "username", "autofocus": True, **AS_TYPED}),
    )
    password1 = password_field(_("Password"), "new-password", PASSWORD_HELP)
    password1.widget.attrs |= {
        "data-show-label": pgettext_lazy("password", "Show"),
        "data-hide-label": pgettext_lazy("password", "Hide"),
        "autocapitalize": "none",
        **AS_TYPED,
    }
    email = email_field(_("Email (optional)"))

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if User.objects.named(name).exists():
            raise forms.ValidationError(NAME_TAKEN)
        return name

    def clean_password1(self) -> str:
        password: str = self.cleaned_data["password1"]
        validate_password(password, User(username=self.cleaned_data.get("username")))
        return password


class LoginForm(auth.AuthenticationForm):
    error_messages = {"invalid_login": _("That name or email and that password don't match.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Django has just cut its own field down to the length of a name.
        self.fields["username"] = name_or_email_field()

    def get_invalid_login_error(self) -> forms.ValidationError:
        banned = (
            User.objects.known_as(self.cleaned_data["username"]).filter(is_active=False).first()
        )
        if banned and banned.check_password(self.cleaned_data["password"]):
            return forms.ValidationError(_("This account has been banned."), code="banned")
        return super().get_invalid_login_error()


class AdminLoginForm(LoginForm, AdminAuthenticationForm):
    error_messages = AdminAuthenticationForm.error_messages


class ResetForm(forms.Form):
    email = name_or_email_field()


class NewPasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]
    new_password1 = password_field(_("New password"), "new-password", PASSWORD_HELP)
    new_password2 = password_field(_("New password again"), "new-password")

    def save(self, commit: bool = True) -> User:
        """Django's own saves the whole row, which would undo a ban made while it was hashing."""
        user: User = self.user
        actions.change_password(user, self.cleaned_data["new_password1"])
        return user


class CurrentPasswordForm(forms.Form):
    user: User
    old_password = password_field(_("Current password"), "current-password")

    def clean_old_password(self) -> None:
        with as_validation_error():
            actions.confirm_password(self.user, self.cleaned_data["old_password"])


class ChangePasswordForm(NewPasswordForm, CurrentPasswordForm):
    field_order = ["old_password"]


class ConfirmForm(CurrentPasswordForm):
    """Asks for the current password only of those who have one."""

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if not user.has_usable_password():
            del self.fields["old_password"]


class EmailForm(ConfirmForm):
    email = email_field(_("Email"))
    field_order = ["email"]
