"""Keeps namesakes apart for as long as a lobby lasts, whoever moves, comes or goes."""

from accounts.models import User
from games.models import ChatLine, Lobby, Member, Seat
from games.selectors.names import claim_of, claims_of, name_numbers


def settle_names(lobby: Lobby) -> None:
    """Fixes the names of new members. For other actions, which lock the lobby and then save it."""
    if not lobby.members.filter(name_number=0).exists():
        return
    members = list(lobby.members.select_related("user"))
    for member in members:
        if member.user_id and not member.name_number:  # They may have sat here before.
            member.name_number = lobby.name_numbers.get(str(member.user_id), 0)
    gone = _gone_but_shown(lobby)
    claims = claims_of(members) + [
        claim_of(user.username, user.nickname, "", "", user.pk, lobby.name_number_of(user.pk))
        for user in gone
    ]
    numbers = name_numbers(claims)
    for member, number in zip(members, numbers, strict=False):
        member.name_number = number
    Member.objects.bulk_update(members, ["name_number"])
    user_ids = [member.user_id for member in members] + [user.pk for user in gone]
    lobby.name_numbers = {
        str(pk): number for pk, number in zip(user_ids, numbers, strict=True) if pk and number > 1
    }


def _gone_but_shown(lobby: Lobby) -> list[User]:
    """Those who have left, and are still named in the chat, the tally or the list of removed."""
    spoke = ChatLine.objects.filter(lobby=lobby).values_list("user_id", flat=True)
    played = Seat.objects.filter(game__lobby=lobby, name="").values_list("user_id", flat=True)
    shown = spoke.union(played.order_by(), lobby.removed.order_by().values_list("pk"))
    return list(User.objects.filter(pk__in=shown).exclude(memberships__lobby=lobby).order_by("pk"))
