"""Ways in for a visitor with no account. A refusal leaves no guest behind."""

from django.http import HttpRequest

from accounts.actions import becoming_guest
from accounts.names import clean_name
from games.actions import lobbies
from games.models import Lobby


def join_as_guest(request: HttpRequest, lobby: Lobby, nickname: str) -> Lobby:
    nickname = clean_name(nickname)
    with becoming_guest(request, nickname) as guest, lobbies.changing(lobby) as lobby:
        lobbies.check_seat_free(lobby)
        lobbies.check_nickname_free(lobby, nickname)
        lobbies.add_member(lobby, user=guest)
    return lobby
