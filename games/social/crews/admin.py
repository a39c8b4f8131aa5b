from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import CharField, Count, Exists, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Concat
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from accounts.forms import NameField
from accounts.models import User
from accounts.refusals import NotFound
from games.admin.confirming import confirmation_page
from games.admin.read_only import ReadOnly
from games.models import Report
from games.models.lobby import read_code
from games.selectors.names import in_any_case
from games.social.crews.actions import moderation
from games.social.crews.models import Crew, Membership
from games.social.crews.selectors.crews import mates_of


class RenameForm(forms.ModelForm[Crew]):
    name = NameField(help_text="To keep its owner from changing it back, mute them.")


@admin.register(Crew)
class CrewAdmin(admin.ModelAdmin[Crew]):
    form = RenameForm
    list_display = ["name", "id", "owner", "members", "reported", "founded_at"]
    list_select_related = ["owner"]
    ordering = ["-pk"]
    search_fields = ["name"]
    search_help_text = "Its name, its code, a member's name, or the text of a report."
    readonly_fields = ["owner", "named_by", "members", "ruleset_name", "turn_seconds", "founded_at"]
    fields = ["name", *readonly_fields]
    actions = ["disband"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Crew | None = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Crew]:
        about_it = Concat(Value("Crew "), OuterRef("pk"), Value(":"), output_field=CharField())
        reports = Report.objects.filter(
            handled=False, subject=Report.Subject.NAME, text__startswith=about_it
        )
        crews: QuerySet[Crew] = super().get_queryset(request)
        return crews.annotate(headcount=Count("memberships"), is_reported=Exists(reports))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Crew], search_term: str
    ) -> tuple[QuerySet[Crew], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        people = User.objects.named(term) | User.objects.filter(nickname__iexact=term)
        found = Q(pk__in=Membership.objects.filter(user__in=people).values("crew"))
        found |= Q(name__icontains=term) | in_any_case("name", term) | Q(code=read_code(term))
        number = term.removeprefix("Crew ").partition(":")[0]
        if number.isdecimal() and len(number) < 10:
            found |= Q(pk=int(number))
        return queryset.filter(found), False

    def save_model(self, request: HttpRequest, obj: Crew, form: Any, change: bool) -> None:
        if form.has_changed():
            moderation.rename(obj, obj.name)

    @admin.display(ordering="headcount")
    def members(self, crew: Any) -> str:
        url = reverse("admin:crews_membership_changelist", query={"crew__id__exact": crew.pk})
        return format_html('<a href="{}">{} in the crew</a>', url, crew.headcount)

    @admin.display(boolean=True, ordering="-is_reported", description="open report")
    def reported(self, crew: Any) -> bool:
        return bool(crew.is_reported)

    @admin.action(description="Disband", permissions=["change"])
    def disband(self, request: HttpRequest, crews: QuerySet[Crew]) -> HttpResponse | None:
        if "confirmed" not in request.POST:
            return confirmation_page(
                self,
                request,
                [(crew, _roll_of(crew)) for crew in crews],
                title="Disband these crews?",
                warning="Their links and standings go. Open tables play on as ordinary ones, and "
                "games stay in their players' histories. This cannot be undone.",
                button="Yes, disband them",
            )
        for crew in crews:
            with suppress(NotFound):
                moderation.disband(crew)
                self.log_change(request, crew, "Disbanded.")
            self.message_user(request, f"{crew.name} is disbanded.", messages.SUCCESS)
        return None


@admin.register(Membership)
class MembershipAdmin(ReadOnly, admin.ModelAdmin[Membership]):
    list_display = ["user", "crew__name", "joined_at"]
    list_select_related = ["user", "crew"]
    ordering = ["-pk"]
    search_fields = ["user__username", "user__nickname", "crew__name"]
    actions = ["remove"]

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("crews.change_crew")

    @admin.action(description="Remove from the crew", permissions=["moderate"])
    def remove(self, request: HttpRequest, places: QuerySet[Membership]) -> None:
        for place in places.select_related("crew", "user"):
            with suppress(NotFound):
                moderation.remove_member(place.crew, place.user_id)
                self.log_change(request, place, f"Removed from {place.crew}.")
            done = f"{place.user} is no longer in {place.crew.name}."
            self.message_user(request, done, messages.SUCCESS)


def _roll_of(crew: Crew) -> str:
    return f"{crew.name} ({', '.join(mate.name for mate in mates_of(crew))})"
