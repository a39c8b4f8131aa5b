"""Finding someone, and what they have chosen."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import NotFound
from games.models import Lobby, Seat
from games.models.lobby import read_code
from games.social.friends.models import Preferences


def player_named(typed: str) -> User:
    player = User.objects.named(typed).filter(is_active=True).first()
    if player is None:
        raise NotFound(_("No player here has that name. A guest must sign up to be found."))
    return player


def player_with_id(user_id: int) -> User:
    player = User.objects.filter(pk=user_id, is_active=True).first()
    if player is None:
        raise NotFound(_("There is no such player."))
    return player


def preferences_of(user_id: int) -> Preferences:
    return Preferences.objects.filter(user=user_id).first() or Preferences(user_id=user_id)


def owner_of_link(typed: str) -> User:
    found = Preferences.objects.filter(link=read_code(typed), user__is_active=True).first()
    if found is None:
        raise NotFound(_("That link no longer works. Ask whoever sent it for a new one."))
    return found.user


def people_in(game_id: str | None) -> QuerySet[User]:
    """Those who played it under their own names."""
    seated = Seat.objects.filter(game=game_id, name="").values("user")
    return User.objects.filter(pk__in=seated, is_active=True)


def people_at(lobby: Lobby) -> QuerySet[User]:
    """Its members, and the players of its latest game, who may have left since."""
    members = lobby.members.filter(name="").values_list("user", flat=True)
    played = people_in(lobby.game_id).values_list("pk", flat=True)
    return User.objects.filter(pk__in={*members, *played} - {None})
