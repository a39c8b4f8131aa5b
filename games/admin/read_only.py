"""Lobbies and games change only through actions, so the admin shows them and edits nothing."""

from functools import cached_property
from typing import Any, TypeVar

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Model
from django.db.models.constants import LOOKUP_SEP
from django.http import HttpRequest

from games.engine.settings import SETTINGS
from games.models.terms import Terms

M = TypeVar("M", bound=Model)

MOST_LISTED = 2000


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class HidesFields(admin.ModelAdmin[M]):
    """A filter in a list's address could spell out a hidden field, letter by letter."""

    hidden_fields: tuple[str, ...] = ()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        hidden = any(part in self.hidden_fields for part in lookup.split(LOOKUP_SEP))
        return not hidden and super().lookup_allowed(lookup, value, request)


class NewestOnly(Paginator[Any]):
    """Counting every game ever played would slow the list as the site ages. Search finds all."""

    @cached_property
    def count(self) -> int:
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[:MOST_LISTED].count())


class TermsAdmin(ReadOnly, HidesFields[M]):
    hidden_fields = ("seed", "state", "moves")
    paginator = NewestOnly
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return admin.ModelAdmin.has_change_permission(self, request)

    @admin.display(boolean=True)
    def aloud(self, terms: Terms) -> bool:
        return terms.rules.aloud

    @admin.display(description="rules")
    def rules_in_words(self, terms: Terms) -> str:
        return "\n".join(
            f"{setting.label}: {setting.choices[getattr(terms.rules, key)]}"
            for key, setting in SETTINGS.items()
        )
