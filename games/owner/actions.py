from django.utils import timezone

from games.engine import Table
from games.models import Ticket
from games.models.kinds import TRAITS
from games.owner.models import Day, SiteSettings, Wait
from games.owner.selectors.activity import WAITS_KEPT
from games.owner.selectors.days import count_day, past_dates


def save_settings(site: SiteSettings, *, new_banner: bool) -> None:
    """A new banner is shown even to those who dismissed the last one."""
    if new_banner:
        site.banner_posted_at = timezone.now()
    site.save()


def record_waits(table: Table) -> None:
    """Of the people whom the queue has just seated. For any later turn it makes no query."""
    if table.version > 1 or not TRAITS[table.kind].from_queue:
        return
    got_bots = any(controller.bot for controller in table.controllers)
    Wait.objects.bulk_create(
        Wait(ended_at=timezone.now(), seconds=ticket.seconds_waited, got_bots=got_bots)
        for ticket in Ticket.objects.filter(game=table.id, program=False)
    )


def store_past_days() -> None:
    """Safe to run twice at once. After an upgrade or an outage it fills in the days missed."""
    dates = past_dates()
    stored = set(Day.objects.filter(date__in=dates).values_list("date", flat=True))
    for date in dates:
        if date not in stored:
            Day.objects.bulk_create([count_day(date)], ignore_conflicts=True)


def forget_old_waits() -> None:
    Wait.objects.filter(ended_at__lte=timezone.now() - WAITS_KEPT).delete()
