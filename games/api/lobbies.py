from typing import Any

from django.db.models import prefetch_related_objects
from ninja import Query, Router, Status

from accounts.limits import visitor_address
from games.actions import hosting, lobbies, presence, starting
from games.actions.access import access_lobby
from games.api import schemas
from games.api.calls import Call, Page, answers
from games.models import Lobby, Ruleset
from games.selectors.names import names_of

router = Router(tags=["Lobbies"])
A_LOBBY = answers(schemas.Lobby)


@router.get("/rulesets", response=answers(schemas.Rulesets))
def list_rulesets(request: Call, page: Query[Page]) -> dict[str, Any]:
    return {"items": page.of(Ruleset.objects.offered_to(request.auth))}


@router.get("/lobbies", response=answers(schemas.Lobbies))
def list_lobbies(request: Call, page: Query[Page]) -> dict[str, Any]:
    """Public lobbies with no game running, newest first."""
    listed = page.of(Lobby.objects.listed().prefetch_related("members__user"))
    return {"items": [_described(lobby) for lobby in listed]}


@router.post("/lobbies", response=answers(schemas.Lobby, 201))
def open_lobby(request: Call, body: schemas.NewLobby) -> Status[dict[str, Any]]:
    """You are seated as its host."""
    lobby = lobbies.open_lobby(
        request.auth,
        lobbies.find_ruleset(body.ruleset, request.auth),
        body.size,
        turn_seconds=body.turn_seconds,
        private=body.private,
        house_rules=body.rules,
        program=True,
    )
    return Status(201, _described(lobby))


@router.get("/lobbies/{code}", response=A_LOBBY)
def get_lobby(request: Call, code: str) -> dict[str, Any]:
    """Between games, a seat is kept for ten minutes after your last call, or 14 days if slow."""
    return _described(_access(request, code))


@router.post("/lobbies/{code}/join", response=A_LOBBY)
def join_lobby(request: Call, code: str) -> dict[str, Any]:
    """During a game, this takes a free seat in the next one."""
    return _described(lobbies.join_lobby(_access(request, code), request.auth, program=True))


@router.post("/lobbies/{code}/leave", response=A_LOBBY)
def leave_lobby(request: Call, code: str) -> dict[str, Any]:
    """This also resigns from its running game."""
    return _described(lobbies.leave_lobby(_access(request, code), request.auth))


@router.post("/lobbies/{code}/start", response=A_LOBBY)
def start_game(request: Call, code: str) -> dict[str, Any]:
    """The host starts, or any member while the host is away. Start again for a rematch."""
    return _described(starting.start_game(_access(request, code), request.auth))


@router.post("/lobbies/{code}/bots", response=A_LOBBY)
def add_bot(request: Call, code: str, body: schemas.NewBot) -> dict[str, Any]:
    return _described(hosting.add_bot(_access(request, code), request.auth, body.level))


def _access(request: Call, code: str) -> Lobby:
    lobby = access_lobby(code, request.auth.pk, visitor_address(request))
    presence.stamp_caller(lobby.pk, request.auth.pk)
    return lobby


def _described(lobby: Lobby) -> dict[str, Any]:
    prefetch_related_objects([lobby], "members__user")
    members = lobby.members.all()
    named = dict(zip(names_of(members), members, strict=True))
    people = {m.user_id: name for name, m in named.items() if m.user_id and not m.name}
    return {
        "code": lobby.code,
        "ruleset": lobby.ruleset_slug,
        "size": lobby.size,
        "members": list(named),
        "game": lobby.game_id,
        "host": people.get(lobby.host_id) if lobby.host_id else None,
        "private": lobby.private,
        "turn_seconds": lobby.turn_seconds if lobby.clock.timed else 0,
        "rules": lobby.rules,
    }
