"""Making a tournament, and changing it before it starts."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.names import clean_text
from accounts.refusals import Conflict, Forbidden, Refusal
from games.actions import lobbies, terms
from games.models import Kind, Ruleset
from games.tournaments.actions import tournament_limits
from games.tournaments.actions.access import check_runs
from games.tournaments.actions.locking import changing, check_not_over
from games.tournaments.models import Entrant, Tournament
from games.tournaments.models.tournament import MAX_NAME

WAITS_FOR_A_START = timedelta(days=30)  # By hand. It is then cancelled.


@transaction.atomic
def open_tournament(
    organiser: User | None,
    ruleset: Ruleset,
    *,
    house_rules: Mapping[str, Any] | None = None,
    turn_seconds: int | None = None,
    shake: bool | None = None,
    **fields: Any,
) -> Tournament:
    """`fields` are a `Plan`'s, `private` and `starts_at`, whose ranges the caller has checked.

    The organiser is not entered. One with no organiser is the site's own, which staff run.
    """
    if organiser:
        organiser = lock_account(organiser)
        if organiser.is_guest:
            raise Forbidden(_("Sign up to organise a tournament."), "needs_account")
        _check_may_name(organiser)
        tournament_limits.check_may_open(organiser)
    tournament = Tournament(code=_free_code(), organiser=organiser, **fields)
    _set_up(tournament, ruleset, house_rules, turn_seconds, shake)
    tournament.save()
    return tournament


@transaction.atomic
def change_tournament(
    tournament: Tournament,
    user: User,
    ruleset: Ruleset,
    *,
    house_rules: Mapping[str, Any] | None = None,
    turn_seconds: int | None = None,
    shake: bool | None = None,
    **fields: Any,
) -> Tournament:
    """Takes what `open_tournament` does. Whoever has joined stays, but for programs if barred."""
    user = lock_account(user)
    with changing(tournament) as tournament:
        check_may_change(tournament, user)
        name, was_private = tournament.name, tournament.private
        for field, value in fields.items():
            setattr(tournament, field, value)
        _set_up(tournament, ruleset, house_rules, turn_seconds, shake)
        if tournament.name != name:
            tournament.named_by_staff = user.pk != tournament.organiser_id
        if tournament.name != name or (was_private and not tournament.private):
            _check_may_name(user)
        entrants = tournament.entrants.admitted()
        if not tournament.programs:
            entrants.filter(program=True).delete()
        if tournament.knockout:  # Nobody can sit out a round of one.
            entrants.filter(status=Entrant.Status.SITTING_OUT).update(status=Entrant.Status.IN)
    return tournament


def check_may_change(tournament: Tournament, user: User) -> None:
    check_runs(tournament, user)
    check_not_over(tournament)
    if not tournament.is_open:
        raise Conflict(_("This tournament has started, so its set-up stands."), "already_started")


def clean_tournament_name(typed: str) -> str:
    if not (name := " ".join(clean_text(typed, MAX_NAME).split())):
        raise Refusal(_("Give the tournament a name."))
    return name


def _check_may_name(user: User) -> None:
    if user.is_muted:
        message = _("A moderator has muted you, so you can’t name or list a tournament.")
        raise Forbidden(message, "muted")


def _set_up(
    tournament: Tournament,
    ruleset: Ruleset,
    house_rules: Mapping[str, Any] | None,
    turn_seconds: int | None,
    shake: bool | None,
) -> None:
    tournament.name = clean_tournament_name(tournament.name)
    tournament.kind = Kind.CONTEST if tournament.programs else Kind.TOURNAMENT
    tournament.turn_seconds = ruleset.turn_seconds
    tournament.deadline = tournament.starts_at or timezone.now() + WAITS_FOR_A_START
    if house_rules and house_rules.get("aloud"):
        raise Refusal(_("A tournament needs a clock, so its tables cannot bid aloud."), "aloud")
    terms.copy_ruleset(tournament, ruleset)
    terms.set_terms(tournament, [], house_rules=house_rules, turn_seconds=turn_seconds, shake=shake)


def _free_code() -> str:
    """Nor is it a lobby's, since one box on the home page takes both."""
    while True:
        (code,) = lobbies.free_codes(1)
        if not Tournament.objects.filter(code=code).exists():
            return code
