"""The queue for quick matches.

Whatever gives a ticket a game, replaces it or cancels it first locks its owner's row. That is why
a ticket ends in one game or in none, however many tabs and workers there are.
"""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.locking import lock_account, lock_users
from accounts.models import User
from accounts.refusals import Conflict
from games.actions import lobbies
from games.actions.hosting import read_level
from games.actions.lobby_limits import check_may_open
from games.actions.matchmaking_deserters import check_not_sitting_out
from games.actions.matchmaking_policy import Seeker, ruleset_for, seat_everyone
from games.actions.matchmaking_reading import hold_table, release_all_but
from games.actions.starting import start_match
from games.engine import MIN_PLAYERS
from games.failures import errors_logged
from games.models import Kind, Pool, Rating, Ruleset, Ticket
from games.models.kinds import kinds_with
from games.models.rating import FIRST_POINTS
from games.models.ticket import LIFETIME, PAGE_SILENCE, TicketQuerySet
from games.selectors.blocks import kept_apart_among
from games.selectors.tables import load_table

USUAL_BOT = "bosun"
TICKETS_KEPT = timedelta(hours=1)


@transaction.atomic
def join_queue(
    user: User, ruleset: Ruleset | None, size: int | None = None, *, program: bool = False
) -> Ticket:
    """Asking again keeps your place. If you are still in a quick match, the ticket is for that.

    With no `ruleset`, it is for any game.
    """
    if ruleset is None and not Ruleset.objects.filter(listed=True).exists():
        raise Conflict(_("This site has no game on offer just now."), "no_ruleset")
    if size is not None:
        lobbies.check_size(size)
    lock_account(user)
    game_id = unfinished_match(user, program=program)
    if game_id is None:
        check_not_sitting_out(user, program)
    own = _own(user, program)
    asked = {"any_game": ruleset is None, "size": size} | ({"ruleset": ruleset} if ruleset else {})
    if game_id or not own.waiting().filter(bot="", **asked).exists():
        own.delete()
        return own.create(user=user, program=program, game_id=game_id, **asked)
    own.update(seen_at=timezone.now())
    return own.get()


def ask_about_ticket(user: User, *, program: bool = False) -> Ticket | None:
    """Asking is what keeps a ticket alive."""
    own = _own(user, program)
    ticket = own.waiting().select_related("ruleset").first()
    if ticket is None:
        return own.exclude(game=None).first()
    Ticket.objects.filter(pk=ticket.pk).update(seen_at=timezone.now())
    return ticket


@transaction.atomic
def leave_queue(user: User, *, program: bool = False) -> Ticket | None:
    """Returns the ticket, with its game, if it is too late to cancel."""
    lock_users([user.pk])
    _own(user, program).filter(game=None).delete()
    return _own(user, program).first()


def close_page(user: User) -> None:
    """Nobody is matched with this ticket now, and it soon expires unless the page comes back.

    A browser cannot tell closing from reloading, and there may be a second tab.
    """
    about_to_expire = timezone.now() - LIFETIME + PAGE_SILENCE
    _own(user, program=False).filter(seen_at__gt=about_to_expire).update(seen_at=about_to_expire)


@transaction.atomic
def play_bots_now(user: User, level: str) -> None:
    """A ticket that was matched in the meantime keeps its match. One for any game reads first."""
    lock_account(user)
    ticket = ask_about_ticket(user)
    if not (ticket and ticket.waiting):
        return
    ticket.ruleset, ticket.bot = ticket.ruleset or _leading_ruleset(), read_level(level)
    check_may_open(user, lobbies.new_lobby(ticket.ruleset, kind=Kind.MATCHED))
    if ticket.is_reading:
        ticket.held = False
        ticket.save(update_fields=["ruleset", "bot", "held"])
    else:
        _start([ticket])


def unfinished_match(user: User, *, program: bool = False) -> str | None:
    """The id of the quick match in which they still hold dice. Whoever is out may queue again."""
    seats = user.seats.filter(
        ended_at=None, program=program, game__kind__in=kinds_with("from_queue")
    )
    for game_id, seat in seats.values_list("game_id", "number"):
        table = load_table(game_id)
        if table and not table.over and table.state.dice[seat]:
            return game_id
    return None


def make_matches() -> None:
    """Safe to run twice at once: both plan the same tables, and only one can start each."""
    ready = Ticket.objects.ready().select_related("user", "ruleset")
    tickets = {ticket.pk: ticket for ticket in ready}
    if not tickets:
        return
    seekers = _seekers(list(tickets.values()))
    tables = seat_everyone(one for one in seekers if not tickets[one.ticket].bot)
    for table in tables + [[one] for one in seekers if tickets[one.ticket].bot]:
        with errors_logged("starting a quick match"):
            _seat_if_unchanged([tickets[one.ticket] for one in table], ruleset_for(table))
    release_all_but([one.ticket for table in tables for one in table])


def forget_old_tickets() -> None:
    Ticket.objects.filter(seen_at__lt=timezone.now() - TICKETS_KEPT).delete()


def _own(user: User, program: bool) -> TicketQuerySet:
    return Ticket.objects.filter(user=user, program=program)


def _seekers(tickets: Sequence[Ticket]) -> list[Seeker]:
    user_ids = {ticket.user_id for ticket in tickets}
    points = {(r.user_id, r.pool): r.points for r in Rating.objects.filter(user__in=user_ids)}
    apart = kept_apart_among(user_ids)

    def seeker(ticket: Ticket) -> Seeker:
        pool = Pool.of(ticket.size or MIN_PLAYERS, programs=ticket.program)
        return Seeker(
            ticket=ticket.pk,
            user=ticket.user_id,
            ruleset=ticket.ruleset_id,
            size=ticket.size,
            waited=ticket.seconds_waited,
            points=points.get((ticket.user_id, pool), FIRST_POINTS),
            guest=ticket.user.is_guest,
            program=ticket.program,
            blocked=apart[ticket.user_id],
            any_game=ticket.any_game,
            reading=ticket.is_reading,
            held=ticket.held,
            listed=not ticket.ruleset or ticket.ruleset.listed,
        )

    return [seeker(ticket) for ticket in tickets]


def _leading_ruleset() -> Ruleset:
    """A ticket for any game waits only while some ruleset is listed."""
    return Ruleset.objects.filter(listed=True)[0]


@transaction.atomic
def _seat_if_unchanged(tickets: Sequence[Ticket], ruleset_id: int | None) -> None:
    """Since they were loaded, one may have been cancelled, or seated or held by another worker."""
    lock_users(ticket.user_id for ticket in tickets)
    stored = Ticket.objects.ready().filter(pk__in=[t.pk for t in tickets])
    planned = {(t.pk, t.ruleset_id, t.reading_until, t.held, t.bot) for t in tickets}
    if set(stored.values_list("pk", "ruleset", "reading_until", "held", "bot")) != planned:
        return
    ruleset_id = ruleset_id or _leading_ruleset().pk
    if any(ticket.is_reading or ticket.ruleset_id != ruleset_id for ticket in tickets):
        hold_table(tickets, ruleset_id)
    else:
        _start(tickets)


def _start(tickets: Sequence[Ticket]) -> None:
    """Bots fill the table of someone who is alone, and no other: they would make it unrated."""
    first = tickets[0]
    assert first.ruleset
    seats_left = (first.size or MIN_PLAYERS) - 1 if len(tickets) == 1 else 0
    bots = [first.bot or USUAL_BOT] * seats_left
    lobby = start_match(first.ruleset, [t.user for t in tickets], bots, programs=first.program)
    Ticket.objects.filter(pk__in=[t.pk for t in tickets]).update(game=lobby.game, held=False)
