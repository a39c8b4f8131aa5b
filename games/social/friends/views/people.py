"""The buttons beside a person's name, and the lists of people that a table or a game shows."""

from django.http import HttpResponse
from django.shortcuts import render

from accounts.views.visitors import AuthenticatedRequest
from games.actions.access import access_game, access_own_member
from games.social.friends.actions import friendships, invitations, requests
from games.social.friends.rendering import invitees_part, people_part, relation_part
from games.social.friends.selectors.people import people_at, people_in, player_with_id
from games.social.friends.views.answers import button, live
from games.social.live import LivePart
from games.views.lobby_buttons import lobby_at


@button
def ask(request: AuthenticatedRequest, user_id: int) -> None:
    requests.ask(request.user, player_with_id(user_id))


@button
def accept(request: AuthenticatedRequest, user_id: int) -> None:
    requests.accept(request.user, player_with_id(user_id))


@button
def decline(request: AuthenticatedRequest, user_id: int) -> None:
    requests.decline(request.user, player_with_id(user_id))


@button
def withdraw(request: AuthenticatedRequest, user_id: int) -> None:
    requests.withdraw(request.user, player_with_id(user_id))


@button
def unfriend(request: AuthenticatedRequest, user_id: int) -> None:
    friendships.unfriend(request.user, player_with_id(user_id))


@button
def invite(request: AuthenticatedRequest, code: str, user_id: int) -> None:
    invitations.invite(request.user, player_with_id(user_id), lobby_at(request, code))


@button
def invite_to_own_table(request: AuthenticatedRequest, user_id: int) -> str:
    return invitations.invite_to_own_table(request.user, player_with_id(user_id)).get_absolute_url()


@live
def relation(request: AuthenticatedRequest, user_id: int) -> LivePart:
    return relation_part(request.user, player_with_id(user_id))


@live
def at_table(request: AuthenticatedRequest, code: str) -> LivePart | HttpResponse:
    lobby = lobby_at(request, code)
    if request.user.is_guest:
        return _offer(request, lobby.get_absolute_url())
    return people_part(request.user, people_at(lobby), request.path)


@live
def in_game(request: AuthenticatedRequest, game_id: str) -> LivePart | HttpResponse:
    game = access_game(game_id)
    if request.user.is_guest:
        return _offer(request, game.get_absolute_url())
    return people_part(request.user, people_in(game.pk), request.path)


@live
def to_invite(request: AuthenticatedRequest, code: str) -> LivePart | HttpResponse:
    lobby = lobby_at(request, code)
    access_own_member(lobby, request.user.pk)
    if request.user.is_guest:
        return _offer(request, lobby.get_absolute_url())
    return invitees_part(request.user, lobby)


def _offer(request: AuthenticatedRequest, back: str) -> HttpResponse:
    return render(request, "friends/parts/offer.html", {"back": back})
