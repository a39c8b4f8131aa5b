"""Joining a crew, and the ways out of one."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import limits
from accounts.actions import becoming_guest
from accounts.locking import lock_rows
from accounts.models import User
from accounts.names import name_key
from accounts.refusals import Conflict, Forbidden, NotFound
from games.actions import lobbies
from games.models import Game, Lobby, Seat
from games.social.actions import take_back
from games.social.crews.actions import calling, crew_limits
from games.social.crews.actions.founding import KEPT
from games.social.crews.actions.holding import Held, holding, show_change
from games.social.crews.models import Crew, CrewLobby
from games.social.crews.selectors.crews import open_tables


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


def leave_crew(crew: Crew, user: User) -> None:
    """They keep any seat at its table, and their results show again if they come back."""
    with holding(crew, user) as held:
        drop(held.crew, user.pk)


# What follows is for other actions, on a crew that is locked.


def expel(held: Held, user_id: int) -> None:
    """They lose their place at the table too, unless they are in the middle of a game."""
    if user_id not in held.members:
        return
    playing = Seat.objects.filter(game__lobby=held.table, user=user_id, ended_at=None)
    if held.table and not playing.exists():
        with lobbies.changing(held.table) as table:
            table.removed.add(user_id)
            lobbies.unseat(table, [user_id])
    held.crew.removed.add(user_id)
    drop(held.crew, user_id)


def drop(crew: Crew, user_id: int) -> None:
    """If the owner goes, the longest-standing account takes over. Guests carry on without one."""
    show_change(crew)
    crew.memberships.filter(user=user_id).delete()
    take_knocks_back(crew, [user_id])
    if not crew.memberships.exists():
        dissolve(crew)
    elif crew.owner_id == user_id:
        heir = crew.memberships.filter(user__is_guest=False).first()
        crew.owner_id = heir.user_id if heir else None
        crew.save(update_fields=["owner"])


def dissolve(crew: Crew) -> None:
    """Its table plays on as an ordinary one, and its games stay in their players' histories."""
    show_change(crew)
    # A last move that has found the crew must commit before the crew goes.
    lock_rows(Game.objects.running().filter(lobby__of_crew__crew=crew).only("pk"))
    take_knocks_back(crew)
    for table in open_tables(crew):
        calling.release(table)
    crew.delete()


def take_knocks_back(crew: Crew, user_ids: list[int] | None = None) -> None:
    take_back(KEPT, str(crew.pk), user_ids)
    for table in open_tables(crew):
        take_back(calling.CALL, table.code, user_ids)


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
    crew_limits.check_may_join(user)
    limits.spend(crew_limits.JOININGS, str(user.pk))
    held.crew.memberships.create(user=user)
    show_change(held.crew)
