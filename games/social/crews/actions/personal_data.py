"""What becomes of a person's crews when their account changes. Their row is locked."""

from django.db.models import Q

from accounts.locking import lock_rows
from accounts.models import User
from games.selectors.blocks import kept_apart_from
from games.social.crews.actions import calling, leaving
from games.social.crews.actions.holding import show_change
from games.social.crews.actions.results import add_to
from games.social.crews.models import Catch, Crew, MonthlyScore
from games.social.crews.selectors.personal_data import catches_of


def leave_every_crew(user: User, *, erase: bool) -> None:
    """From every crew. A ban can be lifted, so it keeps their results, and any removal."""
    crews = _lock_crews(user)
    if erase:
        _erase(user)
    joined = set(user.crew_memberships.values_list("crew_id", flat=True))
    for crew in crews:
        if crew.pk in joined:
            leaving.drop(crew, user.pk)


def hand_over(guest: User, user: User) -> None:
    """The account gets the guest's crews and results, even past its limit of crews.

    A removal follows them, unless the account is a member. A crew that has removed the account
    is not joined.
    """
    for crew in _lock_crews(guest):
        place, is_member = crew.memberships.filter(user=guest), _is_member(crew, user)
        if crew.removed.contains(guest) and not is_member:
            crew.removed.add(user)
        if not (is_member or crew.removed.contains(user)) and place.update(user=user):
            show_change(crew)
    for score in guest.crew_scores.all():
        amounts = {"games": score.games, "wins": score.wins, "rounds_bought": score.rounds_bought}
        add_to(MonthlyScore, amounts, crew_id=score.crew_id, month=score.month, user=user)
    for catch in catches_of(guest):
        pair = {"caller_id": catch.caller_id, "bidder_id": catch.bidder_id}
        if user.pk not in pair.values():
            pair = {role: user.pk if pk == guest.pk else pk for role, pk in pair.items()}
            add_to(Catch, {"times": catch.times}, crew_id=catch.crew_id, month=catch.month, **pair)
    for other_id in sorted(kept_apart_from(guest.pk)):  # Their blocks become the account's.
        calling.end_calls_between(user.pk, other_id)
    guest.crew_holdouts.exclude(lobby__in=user.crew_holdouts.values("lobby")).update(user=user)
    leave_every_crew(guest, erase=True)


def _is_member(crew: Crew, user: User) -> bool:
    return crew.memberships.filter(user=user).exists()


def _erase(user: User) -> None:
    user.crew_scores.all().delete()
    catches_of(user).delete()
    user.crews_removed_from.clear()
    user.crew_holdouts.all().delete()
    user.crews_named.update(named_by=None)


def _lock_crews(user: User) -> list[Crew]:
    """Every crew that has anything of theirs. Nobody has a catch without a score."""
    theirs = (
        Q(pk__in=user.crew_memberships.values("crew"))
        | Q(pk__in=user.crew_scores.values("crew"))
        | Q(pk__in=user.crews_removed_from.values("pk"))
        | Q(named_by=user)
    )
    return lock_rows(Crew.objects.filter(theirs))
