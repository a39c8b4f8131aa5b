"""The ways out of a crew, and its end."""

from accounts.locking import lock_rows
from accounts.models import User
from games.models import Game
from games.social.actions import take_back
from games.social.crews.actions import calling, tables
from games.social.crews.actions.cards import KEPT, OFFERED
from games.social.crews.actions.holding import Held, holding, show_change
from games.social.crews.models import Crew, Holdout
from games.social.crews.selectors.crews import open_tables


def leave_crew(crew: Crew, user: User) -> None:
    """They keep any seat at its table, and their results show again if they come back."""
    with holding(crew, user) as held:
        if user.pk in held.members:
            _leave(held, user.pk)


# What follows is for other actions, on a crew that is locked.


def expel(held: Held, user_id: int) -> None:
    """They lose their place at the table too, once any game that they are in has ended."""
    if user_id not in held.members:
        return
    if held.table:
        tables.turn_out(held.table, user_id)
    held.crew.removed.add(user_id)
    _leave(held, user_id)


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
    for kind in (KEPT, OFFERED):
        take_back(kind, str(crew.pk), user_ids)
    for table in open_tables(crew):
        calling.end_call(table, user_ids)


def _leave(held: Held, user_id: int) -> None:
    if held.table:
        Holdout.objects.get_or_create(lobby=held.table, user_id=user_id)
    drop(held.crew, user_id)
