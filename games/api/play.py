from typing import Any

from django.http import JsonResponse
from django.utils.translation import gettext as _
from ninja import Query, Router

from accounts.refusals import Conflict
from games.actions import play, presence
from games.actions.access import access_game, access_table
from games.api import schemas
from games.api.calls import Call, answers
from games.api.waiting import WAIT_SECONDS
from games.engine import Table, view
from games.lanes.tournaments import note_tournament_game
from games.models.kinds import TRAITS
from games.selectors.records import record_of

router = Router(tags=["Games"])
AFTER = Query(None, description=f"Wait up to {WAIT_SECONDS} s for a later version than this.")  # type: ignore[type-arg]


@router.get("/games/{game_id}", response=answers(schemas.View))
def get_game(request: Call, game_id: str, after: int | None = AFTER) -> JsonResponse:
    """Your view of a game, or a spectator's if you are not in it."""
    # By now games.api.waiting has done any waiting that `after` asks for.
    return _view(request, access_table(game_id))


@router.post("/games/{game_id}/moves", response=answers(schemas.View))
def make_move(request: Call, game_id: str, body: schemas.NewMove) -> JsonResponse:
    """The move is saved before this answers."""
    move = body.model_dump(exclude_none=True)
    return _view(
        request, play.make_move(game_id, request.auth.pk, move, body.version, by_token=True)
    )


@router.get("/games/{game_id}/record", response=answers(dict[str, Any]))
def get_record(request: Call, game_id: str) -> JsonResponse:
    """The whole game, with every hand and the dice's seed."""
    game = access_game(game_id)
    if game.running:
        raise Conflict(_("A game has no record until it is over."), "still_running")
    return JsonResponse(record_of(game))


def _view(request: Call, table: Table) -> JsonResponse:
    if TRAITS[table.kind].in_tournament:  # Its lobby has no next game to keep a seat for.
        note_tournament_game(table.id)
    elif table.lobby_id:
        presence.stamp_caller(table.lobby_id, request.auth.pk)
    return JsonResponse(view(table, table.seat_of(request.auth.pk)))
