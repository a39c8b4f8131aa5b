"""The figures on the admin's front page. Those that someone may not see are not even read."""

from collections.abc import Callable
from typing import Any

from asgiref.sync import async_to_sync
from django.contrib.auth import get_permission_codename
from django.db.models import Model
from django.http import HttpRequest

from games.models import Game, Lobby, Report, Ticket
from games.ops.health import health_report
from games.owner.chart import DaysChart
from games.owner.models import SiteSettings
from games.owner.selectors.activity import people_at_tables, queue_now, recent_waits
from games.owner.selectors.days import recent_days


def dashboard(request: HttpRequest) -> dict[str, Any]:
    figures: list[tuple[str, type[Model], Callable[[], object]]] = [
        ("people", Lobby, people_at_tables),
        ("running", Game, Game.objects.running().count),
        ("chart", Game, lambda: DaysChart(recent_days())),
        ("queue", Ticket, queue_now),
        ("waits", Ticket, recent_waits),
        ("reports", Report, Report.objects.filter(handled=False).count),
        ("health", SiteSettings, _health),
    ]
    return {name: read() for name, model, read in figures if _may_view(request, model)}


def _may_view(request: HttpRequest, model: type[Model]) -> bool:
    """As in the rest of the admin, whoever may change a thing may view it."""
    codenames = (get_permission_codename(action, model._meta) for action in ("view", "change"))
    return any(request.user.has_perm(f"{model._meta.app_label}.{name}") for name in codenames)


def _health() -> dict[str, Any]:
    report = async_to_sync(health_report)()
    return {
        "ok": report.pop("status") == "ok",
        "sweep_age": report.pop("sweep_age_seconds"),
        "checks": {name.replace("_", " "): state for name, state in report.items()},
    }
