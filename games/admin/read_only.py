"""Lobbies and games change only through actions, so the admin shows them and edits nothing."""

from functools import cached_property
from typing import Any, TypeVar

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Model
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


class NewestOnly(Paginator[Any]):
    """Counting every game ever played would slow the list as the site ages. Search finds all."""

    @cached_property
    def count(self) -> int:
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[:MOST_LISTED].count())


class TermsAdmin(ReadOnly, admin.ModelAdmin[M]):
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
