"""Someone who takes any game reads its rules in the queue, while the rest of their table are held.

Until they have read there is no game, and so no clock and no desertion.
"""

from collections.abc import Collection, Sequence
from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from games.actions.matchmaking_policy import PATIENCE_SECONDS
from games.models import Ticket
from games.models.ticket import HURRIED_READING_TIME


def hold_table(tickets: Sequence[Ticket], ruleset_id: int) -> None:
    """Whoever had another game, or none, has this one's rules to read from the start."""
    table = Ticket.objects.filter(pk__in=[ticket.pk for ticket in tickets])
    table.exclude(ruleset=ruleset_id).update(ruleset=ruleset_id, reading_until=None)
    table.update(held=len(tickets) > 1)
    now = timezone.now()
    if len(tickets) > 1:
        soon = now + HURRIED_READING_TIME
        table.filter(reading_until__gt=soon).update(reading_until=soon)
    else:
        # Reading alone uses up none of their wait, so they can still meet whoever comes.
        just_overdue = now - timedelta(seconds=PATIENCE_SECONDS)
        table.filter(joined_at__lt=just_overdue).update(joined_at=just_overdue)


def release_all_but(ticket_ids: Collection[int]) -> None:
    """One row at a time, since their owners are not locked and two workers could deadlock."""
    for ticket in Ticket.objects.filter(held=True).exclude(pk__in=ticket_ids):
        Ticket.objects.filter(pk=ticket.pk).update(held=False)


def start_reading(ticket: Ticket) -> None:
    """Its rules are being sent to its page. Showing them again gives no more time."""
    if ticket.reading_until is None:
        ticket.reading_until = timezone.now() + ticket.reading_time
        # Its game may have changed since it was loaded, and those rules have not been shown.
        unread = Ticket.objects.filter(pk=ticket.pk, ruleset=ticket.ruleset_id, reading_until=None)
        unread.update(reading_until=ticket.reading_until)


def finish_reading(user: User) -> None:
    """Only rules that have been shown can have been read."""
    now = timezone.now()
    user.tickets.filter(reading_until__gt=now).update(reading_until=now)
