"""Staff can see who is notified and stop it, but see no subscription's address and no key."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.notifications import actions
from accounts.notifications.models import Preferences, Subscription

SEARCHED = ["user__username", "user__nickname", "user__email"]


@admin.register(Subscription)
class SubscriptionAdmin(admin.ModelAdmin[Subscription]):
    list_display = ["user", "browser_name", "system_name", "host", "language", "created"]
    fields = ["user", "browser_name", "system_name", "host", "language", "created"]
    list_select_related = ["user"]
    search_fields = SEARCHED

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Subscription | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False  # A filter in the address could spell out a hidden field, letter by letter.


@admin.register(Preferences)
class PreferencesAdmin(admin.ModelAdmin[Preferences]):
    list_display = ["user", "by_mail", "confirmed_email", "language", "topics_off"]
    list_filter = ["by_mail"]
    list_select_related = ["user"]
    search_fields = SEARCHED
    ordering = ["-pk"]
    actions = ["stop_mail"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Preferences | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Preferences | None = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    @admin.action(description="Turn mail off", permissions=["moderate"])
    def stop_mail(self, request: HttpRequest, chosen: QuerySet[Preferences]) -> None:
        for preferences in chosen.select_related("user"):
            actions.turn_mail_off(preferences.user)
            self.log_change(request, preferences, "Turned mail off.")
        self.message_user(request, "Their mail is off.")
