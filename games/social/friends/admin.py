"""Staff can see and remove these, but not make or edit them."""

from collections.abc import Callable
from typing import Any, ClassVar

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin.read_only import NewestOnly
from games.social.friends.actions import challenges, friendships, requests
from games.social.friends.models import Challenge, FriendRequest, Friendship


class RemovableAdmin(admin.ModelAdmin[Any]):
    """Removing goes through an action, which also takes it off people's open pages."""

    remove: ClassVar[Callable[[Any], None]]
    paginator = NewestOnly
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        type(self).remove(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for obj in queryset:
            self.delete_model(request, obj)


@admin.register(Friendship)
class FriendshipAdmin(RemovableAdmin):
    remove = friendships.remove_friendship
    list_display = ["__str__", "one", "other", "since"]
    search_fields = ["one__username", "other__username"]


@admin.register(FriendRequest)
class FriendRequestAdmin(RemovableAdmin):
    remove = requests.remove_request
    list_display = ["__str__", "sender", "receiver", "sent", "delivered", "declined"]
    list_filter = ["delivered", "declined"]
    search_fields = ["sender__username", "receiver__username"]


@admin.register(Challenge)
class ChallengeAdmin(RemovableAdmin):
    remove = challenges.remove_challenge
    list_display = ["id", "challenger", "opponent", "ruleset", "sent", "delivered", "answer"]
    list_filter = ["answer", "delivered", "program"]
    ordering = ["-expires"]
    search_fields = ["id", "challenger__username", "opponent__username"]
