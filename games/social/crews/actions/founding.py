"""How a crew begins: as a lobby that is kept, or from nothing."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import limits
from accounts.locking import lock_account, lock_rows, lock_users, still_open
from accounts.models import User
from accounts.names import clean_name
from accounts.refusals import Conflict, Forbidden
from games.actions import lobbies
from games.actions.terms import set_terms
from games.models import Game, Kind, Lobby, Ruleset
from games.social.actions import take_back
from games.social.crews.actions import crew_limits, results
from games.social.crews.actions.cards import KEPT, OFFERED, tell
from games.social.crews.models import Crew, CrewLobby, Holdout, Membership
from games.social.crews.models.crew import suits_a_crew


@transaction.atomic
def start_crew(
    owner: User,
    name: str,
    ruleset: Ruleset,
    size: int,
    *,
    turn_seconds: int | None = None,
    house_rules: Mapping[str, Any] | None = None,
    shake: bool | None = None,
) -> Crew:
    lobbies.check_size(size)
    terms = lobbies.new_lobby(ruleset, kind=Kind.CREW, private=True, size=size)
    set_terms(terms, [], house_rules=house_rules, turn_seconds=turn_seconds, shake=shake)
    return _found(lock_account(owner), name, terms)


@transaction.atomic
def keep_lobby(lobby: Lobby, host: User, name: str) -> Crew:
    """It becomes the crew's table. Its games count, and its people are members or are asked."""
    people = lobby.members.filter(bot="", program=False).values_list("user_id", flat=True)
    users = lock_users([host.pk, *people.all()])
    host = still_open(users.get(host.pk))
    with lobbies.changing(lobby) as lobby:
        check_may_keep(lobby, host)
        # A game that ends now must either be among those counted here, or find its crew.
        lock_rows(lobby.games.running().only("pk"))
        crew = _found(host, name, lobby)
        others = [users[pk] for pk in people.all() if pk in users and pk != host.pk]
        _bring_in(crew, lobby, host, others)
        CrewLobby.objects.create(crew=crew, lobby=lobby)
        lobby.kind, lobby.private = Kind.CREW, True
        results.adopt(crew, lobby.games.filter(status=Game.Status.FINISHED))
    return crew


def take_news_back(crew: Crew, user: User) -> None:
    """They have followed the knock that told them of the crew."""
    take_back(KEPT, str(crew.pk), [user.pk])


def check_may_keep(lobby: Lobby, user: User) -> None:
    if CrewLobby.objects.filter(lobby=lobby).exists():
        raise Conflict(_("This table already belongs to a crew."), "already_kept")
    if not suits_a_crew(lobby.traits):
        message = _("Only a table that was opened with “Host a table” can be kept as a crew.")
        raise Conflict(message, "cannot_be_kept")
    if lobby.closed_at:
        raise Conflict(_("This lobby has closed."), "closed")
    if lobby.host_id != user.pk:
        raise Forbidden(_("Only the host can keep this table as a crew."), "not_host")


def _bring_in(crew: Crew, lobby: Lobby, host: User, people: list[User]) -> None:
    """A block makes no difference here, or the list of members would give it away."""
    holdouts = set(Holdout.objects.filter(lobby=lobby).values_list("user_id", flat=True))
    taken, asked = [], []
    for user in people:
        if lobby.private and user.pk not in holdouts and not crew_limits.has_joined_most(user):
            taken.append(user.pk)
        else:
            asked.append(user.pk)
    Membership.objects.bulk_create(Membership(crew=crew, user_id=pk) for pk in taken)
    Holdout.objects.bulk_create(Holdout(lobby=lobby, user_id=pk) for pk in set(asked) - holdouts)
    tell(crew, host, taken, KEPT, table=lobby.code)
    tell(crew, host, asked, OFFERED, table=lobby.code)


def _found(owner: User, name: str, terms: Lobby) -> Crew:
    crew_limits.check_may_found(owner)
    crew = Crew(name=clean_name(name), owner=owner, named_by=owner)
    limits.spend(crew_limits.FOUNDINGS, str(owner.pk))
    crew.take_terms(terms)
    crew.save()
    crew.memberships.create(user=owner)
    return crew
