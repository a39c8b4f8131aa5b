from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.widgets import AdminTextInputWidget
from django.db.models import Field, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.actions.rulesets import copy_ruleset, set_listed
from games.engine.cautions import cautions
from games.engine.settings import GROUPS, RULESET_SETTINGS
from games.models import Ruleset


def _fieldset(heading: str) -> tuple[str, Any]:
    return heading, {"fields": list(GROUPS[heading])}


@admin.register(Ruleset)
class RulesetAdmin(admin.ModelAdmin[Ruleset]):
    list_display = ["name", "slug", "origin", "listed", "rated", "position", "links"]
    list_editable = ["position"]
    list_filter = ["listed", "rated"]
    search_fields = ["name", "slug"]
    prepopulated_fields = {"slug": ["name"]}
    readonly_fields = ["links"]
    actions = ["copy", "publish", "retire"]
    save_as = True
    fieldsets = [
        (
            None,
            {
                "fields": [
                    "name",
                    "slug",
                    "former_slugs",
                    "line",
                    "origin",
                    "description",
                    "links",
                ],
                "description": "A change reaches new lobbies at once. Open lobbies, and running "
                "and finished games, keep the rules that they began with.",
            },
        ),
        *map(_fieldset, GROUPS),
        ("On the site", {"fields": ["shake", "turn_seconds", "listed", "rated", "position"]}),
    ]

    def formfield_for_dbfield(
        self, db_field: Field[Any, Any], request: HttpRequest, **kwargs: Any
    ) -> forms.Field | None:
        if db_field.name == "former_slugs":
            kwargs["widget"] = AdminTextInputWidget
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def save_model(self, request: HttpRequest, ruleset: Ruleset, form: Any, change: bool) -> None:
        super().save_model(request, ruleset, form, change)
        if form.changed_data == ["position"]:
            return  # In the list, a caution would not say which ruleset it is about.
        for caution in cautions(ruleset.rules):
            self.message_user(request, str(caution), messages.WARNING)
        if RULESET_SETTINGS.keys() & form.changed_data and change:
            for field in ("line", "description"):
                if (words := getattr(ruleset, field)) and field not in form.changed_data:
                    question = f"The rules have changed. Is its {field} still true? “{words}”"
                    self.message_user(request, question, messages.WARNING)

    @admin.display(description="see it")
    def links(self, ruleset: Ruleset) -> str:
        saved = ruleset.pk and ruleset.slug
        if not saved:
            return "Save it to see its rules card and try it."
        return format_html(
            '<a href="{}">Rules card</a> · <a href="{}">Try it</a>',
            ruleset.get_absolute_url(),
            reverse("new_lobby", query={"ruleset": ruleset.slug}),
        )

    @admin.action(description="Copy, unlisted", permissions=["add"])
    def copy(self, request: HttpRequest, rulesets: QuerySet[Ruleset]) -> None:
        for ruleset in rulesets:
            copied = copy_ruleset(ruleset)
            self.log_addition(request, copied, f"Copied from {ruleset}.")
            self.message_user(request, f"Made “{copied}”, for staff only.", messages.SUCCESS)

    @admin.action(description="List for players", permissions=["change"])
    def publish(self, request: HttpRequest, rulesets: QuerySet[Ruleset]) -> None:
        self._set_listed(request, rulesets, "Listed", listed=True)

    @admin.action(description="Retire", permissions=["change"])
    def retire(self, request: HttpRequest, rulesets: QuerySet[Ruleset]) -> None:
        self._set_listed(request, rulesets, "Retired", listed=False)

    def _set_listed(
        self, request: HttpRequest, rulesets: QuerySet[Ruleset], done: str, *, listed: bool
    ) -> None:
        for ruleset in rulesets:
            set_listed(ruleset, listed=listed)
            self.log_change(request, ruleset, f"{done}.")
            self.message_user(request, f"{done} “{ruleset}”.", messages.SUCCESS)
