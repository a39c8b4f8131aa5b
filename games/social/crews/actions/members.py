"""The ways into a crew."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import limits
from accounts.actions import becoming_guest
from accounts.models import User
from accounts.names import name_key
from accounts.refusals import Conflict, Forbidden, NotFound
from games.models import Lobby
from games.social.actions import take_back
from games.social.crews.actions import crew_limits
from games.social.crews.actions.cards import OFFERED
from games.social.crews.actions.holding import Held, holding, show_change
from games.social.crews.models import Crew, CrewLobby, Holdout
from games.social.models import Knock


def join_crew(crew: Crew, user: User) -> None:
    """By its link, which must still be the one in `crew`."""
    with holding(crew, user) as held:
        _check_link(held, crew)
        _admit(held, user)


def join_as_guest(request: HttpRequest, crew: Crew, nickname: str) -> None:
    with becoming_guest(request, nickname) as guest, holding(crew, guest) as held:
        _check_link(held, crew)
        if name_key(guest.name) in {name_key(user.name) for user in held.members.values()}:
            message = _(
                "Someone in this crew has that name. If it is you, log in, or open the link in "
                "the browser that you joined with. Otherwise choose another."
            )
            raise Conflict(message, "name_taken")
        _admit(held, guest)


def join_from_table(lobby: Lobby, user: User) -> Crew:
    """A seat at a crew's table is as good as its link."""
    if (crew := Crew.objects.filter(tables__lobby=lobby).first()) is None:
        raise NotFound(_("This table belongs to no crew."))
    with holding(crew, user) as held:
        if user.pk not in held.members:
            if not lobby.members.filter(user=user).exists():
                raise Forbidden(_("Take a seat at the table first."), "not_seated")
            if not CrewLobby.objects.filter(lobby=lobby, admits=True).exists():
                raise Forbidden(_("To join this crew, ask a member for its link."), "link_changed")
        _admit(held, user)
    return held.crew


def accept_offer(crew_id: int, user: User) -> Crew:
    """The card that offered it is as good as its link, even once they have left the table."""
    if (crew := Crew.objects.filter(pk=crew_id).first()) is None:
        raise _no_offer()
    with holding(crew, user) as held:
        offers = Knock.objects.showing().filter(user=user, kind=OFFERED, about=str(crew_id))
        if user.pk not in held.members and not offers.exists():
            raise _no_offer()
        _admit(held, user)
    return held.crew


def _no_offer() -> NotFound:
    return NotFound(_("That offer has ended. To join the crew, ask a member for its link."))


def _check_link(held: Held, seen: Crew) -> None:
    if held.crew.code != seen.code:
        raise NotFound(_("This crew’s link has just been changed. Ask for the new one."))


def _admit(held: Held, user: User) -> None:
    if user.pk in held.members:
        return
    if held.crew.removed.filter(pk=user.pk).exists():
        raise Forbidden(_("You have been removed from this crew."), "removed")
    if len(held.members) >= crew_limits.MAX_MEMBERS:
        message = _("This crew is full. It has %(most)d members.")
        raise Conflict(message % {"most": crew_limits.MAX_MEMBERS}, "full")
    crew_limits.check_may_join_another(user)
    limits.spend(crew_limits.JOININGS, str(user.pk))
    held.crew.memberships.create(user=user)
    Holdout.objects.filter(lobby=held.table, user=user).delete()
    take_back(OFFERED, str(held.crew.pk), [user.pk])
    show_change(held.crew)
