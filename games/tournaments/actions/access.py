"""Who may see a tournament, and who may run it. Knowing its code is what grants viewing."""

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.refusals import Forbidden, NotFound
from games.actions.access import WRONG_CODES
from games.models.lobby import read_code
from games.tournaments.models import Tournament


def access_tournament(typed_code: str, user_id: int | None, address: str) -> Tournament:
    found = Tournament.objects.filter(code=read_code(typed_code))
    if (tournament := found.first()) is None:
        limits.spend(WRONG_CODES, address)
        raise NotFound(_("No tournament has that code. Check it with the organiser."))
    own = found.filter(Q(organiser=user_id) | Q(entrants__user=user_id))
    if tournament.private and not (user_id and own.exists()):
        # Someone who is trying codes must not be able to tell a right one from a wrong one.
        limits.check(WRONG_CODES, address)
    return tournament


def check_runs(tournament: Tournament, user: User) -> None:
    if not tournament.run_by(user):
        raise Forbidden(_("Only the organiser can do that."), "not_organiser")
