"""Joining a tournament, sitting a round out, coming back and leaving."""

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.actions import becoming_guest
from accounts.limits import visitor_address
from accounts.locking import lock_account, lock_users
from accounts.models import User
from accounts.names import clean_name, name_key
from accounts.refusals import Conflict, Forbidden
from games.actions.play import resign_if_playing
from games.tournaments.actions.locking import changing, check_not_over
from games.tournaments.actions.tournament_limits import guest_allowances
from games.tournaments.models import Entrant, Tournament
from games.tournaments.models.tournament import MAX_ENTRANTS
from games.tournaments.selectors.heats import running_game_of

Status = Entrant.Status


@transaction.atomic
def join(tournament: Tournament, user: User, *, program: bool = False) -> Tournament:
    """For the next round. It also brings back someone who sat out, was away, or left."""
    lock_account(user)
    with changing(tournament) as tournament:
        check_not_over(tournament)
        if program and not tournament.programs:
            raise Forbidden(_("This tournament is for people, not programs."), "people_only")
        if entrant := tournament.entrants.filter(user=user).first():
            _check_may_return(tournament, entrant)
            entrant.status, entrant.program = Status.IN, program
            entrant.save()
        else:
            _check_room(tournament)
            tournament.entrants.create(user=user, program=program)
    return tournament


def join_as_guest(request: HttpRequest, tournament: Tournament, nickname: str) -> Tournament:
    """A refusal leaves no guest behind."""
    nickname = clean_name(nickname)
    allowances = guest_allowances(tournament, visitor_address(request))
    with becoming_guest(request, nickname, allowances) as guest, changing(tournament) as tournament:
        check_not_over(tournament)
        _check_room(tournament)
        names = tournament.entrants.values_list("user__username", "user__nickname")
        if name_key(nickname) in {name_key(username or other) for username, other in names}:
            raise Conflict(_("Someone here has that name. Choose another."), "name_taken")
        tournament.entrants.create(user=guest)
    return tournament


def bring_back_program(tournament: Tournament, user: User) -> Tournament:
    """A program has no button to say that it is back. That it asks for the tournament says so."""
    absent = tournament.entrants.filter(user=user, program=True, status=Status.ABSENT)
    if tournament.running and absent.exists():
        with changing(tournament) as tournament:
            absent.update(status=Status.IN)
    return tournament


def sit_out(tournament: Tournament, user: User) -> Tournament:
    """The next round, which is then worth nothing to them. They are back for the one after."""
    with changing(tournament) as tournament:
        check_not_over(tournament)
        if tournament.knockout:
            raise Conflict(_("Nobody can sit out a round of a knockout."), "knockout")
        if tournament.only_final_left:
            raise Conflict(_("No round is left that you can sit out."), "last_round")
        tournament.entrants.filter(user=user, status=Status.IN).update(status=Status.SITTING_OUT)
    return tournament


def leave(tournament: Tournament, user: User) -> Tournament:
    """Resigns from their game too. They keep their points, and their row in the standings."""
    return withdraw(tournament, user.pk, Status.LEFT)


@transaction.atomic
def withdraw(tournament: Tournament, user_id: int, status: Status) -> Tournament:
    lock_users([user_id])  # So that no round is dealt to them meanwhile.
    if game_id := running_game_of(user_id, tournament):
        resign_if_playing(game_id, user_id)
    with changing(tournament) as tournament:
        entry = tournament.entrants.admitted().filter(user=user_id)
        if status == Status.REMOVED:
            check_not_over(tournament)
            entry.update(status=status)
        elif not tournament.over:
            entry.filter(placings=None).delete()
            entry.exclude(status=Status.OUT).update(status=status)
    return tournament


def _check_may_return(tournament: Tournament, entrant: Entrant) -> None:
    if entrant.status == Status.REMOVED:
        raise Forbidden(_("The organiser has removed you from this tournament."), "removed")
    if tournament.knockout and entrant.status != Status.IN:
        raise Conflict(_("You are out of this knockout, but you can watch."), "already_started")


def _check_room(tournament: Tournament) -> None:
    if not tournament.takes_entries:
        if tournament.knockout:
            message = _("This knockout has started, and takes no latecomers. You can watch.")
        else:
            message = _("No round is left to join, but you can watch.")
        raise Conflict(message, "already_started")
    if tournament.entrants.admitted().count() >= MAX_ENTRANTS:
        message = _("This tournament is full, with %(most)d players. You can watch.")
        raise Conflict(message % {"most": MAX_ENTRANTS}, "full")
