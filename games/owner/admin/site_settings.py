from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import reverse_lazy
from django.utils import timezone
from django.utils.text import format_lazy, normalize_newlines

from accounts.names import clean_text
from accounts.refusals import Refusal
from games.owner.actions import save_settings
from games.owner.models import ONLY_ROW, SiteSettings
from games.owner.selectors.site import load_settings

PLAIN_TEXT = format_lazy(
    "Plain text: an empty line starts a paragraph, and web and mail addresses become links. An "
    'empty box gives the standard text. See <a href="{}">About</a> and <a href="{}">Privacy</a>.',
    reverse_lazy("about"),
    reverse_lazy("privacy"),
)


class WordsField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.help_text = f"{self.help_text} Up to {self.max_length:,} characters.".strip()

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """No `maxlength`, at which a browser cuts what is pasted and says nothing."""
        return {}

    def to_python(self, value: Any) -> str:
        return normalize_newlines(super().to_python(value) or "")


class LineField(WordsField):
    def to_python(self, value: Any) -> str:
        assert self.max_length
        try:
            return clean_text(super().to_python(value), self.max_length)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None


class SiteSettingsForm(forms.ModelForm[SiteSettings]):
    class Meta:
        field_classes = {
            "name": LineField,
            "banner": LineField,
            "about": WordsField,
            "privacy": WordsField,
        }
        widgets = {"banner": forms.Textarea({"rows": 3, "class": "vLargeTextField"})}

    def is_multipart(self) -> bool:
        """URL encoding would triple a long text in most scripts, and the site would refuse it."""
        return True

    def clean(self) -> dict[str, Any]:
        until = self.cleaned_data.get("banner_until")
        if not self.cleaned_data.get("banner"):
            self.cleaned_data["banner_until"] = None
        elif until and until <= (now := timezone.now()):
            if "banner_until" in self.changed_data:
                message = f"That time has passed. It is now {now:%H:%M} in UTC."
                self.add_error("banner_until", message)
            elif "banner" in self.changed_data:  # That was the last banner's end.
                self.cleaned_data["banner_until"] = None
        return self.cleaned_data


@admin.register(SiteSettings)
class SiteSettingsAdmin(admin.ModelAdmin[SiteSettings]):
    form = SiteSettingsForm
    save_on_top = True
    fieldsets = [
        ("Banner", {"fields": ["banner", "banner_until"]}),
        ("Name and contact", {"fields": ["name", "contact"]}),
        (
            "Pages",
            {"fields": ["about", "privacy", "keep_standard_privacy"], "description": PLAIN_TEXT},
        ),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """There is one row, so its form stands in for the list."""
        context = {"subtitle": None, "show_save_and_continue": False}
        return self.change_view(request, str(ONLY_ROW), extra_context=context)

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> SiteSettings | None:
        return load_settings("about", "privacy") if object_id == str(ONLY_ROW) else None

    def save_model(self, request: HttpRequest, obj: SiteSettings, form: Any, change: bool) -> None:
        save_settings(obj, new_banner="banner" in form.changed_data)
