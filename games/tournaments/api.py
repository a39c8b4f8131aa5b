import json
from typing import Annotated, Any

from django.http import HttpResponse, JsonResponse
from ninja import Field, Query, Router, Schema
from pydantic import StrictBool, StrictInt

from accounts.limits import visitor_address
from games.actions.lobbies import find_ruleset
from games.api.calls import Call, Page, answers
from games.api.schemas import Size, Slug
from games.engine.clocks import LIVE
from games.tournaments import models
from games.tournaments.actions import entering, organising, setting_up
from games.tournaments.actions.access import access_tournament
from games.tournaments.models.tournament import MAX_BREAK_SECONDS, MAX_ROUND_MINUTES, MAX_ROUNDS
from games.tournaments.selectors.board import Board, board_of, kept_with_board
from games.tournaments.selectors.heats import running_game_of

router = Router(tags=["Tournaments"])
ABSENT = models.Entrant.Status.ABSENT


class NewTournament(Schema):
    name: str = Field(examples=["Friday at the Anchor"])
    ruleset: Slug
    format: models.Format
    table_size: Size
    rounds: Annotated[StrictInt, Field(ge=1, le=MAX_ROUNDS)] | None = Field(
        None, description="3 by default. A knockout has as many as it needs."
    )
    turn_seconds: Annotated[StrictInt, Field(ge=LIVE.shortest, le=LIVE.longest)] | None = None
    private: StrictBool = False
    rules: dict[str, Any] | None = Field(
        None, description="House rules over the ruleset's.", examples=[{"dice": 3}]
    )
    round_minutes: Annotated[StrictInt, Field(ge=1, le=MAX_ROUND_MINUTES)] | None = Field(
        None, description="15 by default."
    )
    break_seconds: Annotated[StrictInt, Field(ge=0, le=MAX_BREAK_SECONDS)] | None = Field(
        None, description="Between rounds. 60 by default."
    )


class TournamentTable(Schema):
    round: int
    game: str
    players: list[str] = Field(description="Names, in seat order.")


class Standing(Schema):
    name: str
    points: float
    place: int = Field(description="Those whom nothing tells apart share one.")


class Tournament(Schema):
    code: str
    name: str
    format: models.Format
    status: models.Tournament.Status
    round: int = Field(description="The latest to be dealt. 0 before the start.")
    game: str | None = Field(description="Your own running game.")
    tables: list[TournamentTable] = Field(description="Of every round so far.")
    standings: list[Standing]


class Tournaments(Schema):
    items: list[Tournament]


A_TOURNAMENT = answers(Tournament)


@router.post("/tournaments", response=answers(Tournament, 201))
def open_tournament(request: Call, body: NewTournament) -> HttpResponse:
    """You organise it, and are not entered. It admits programs."""
    tournament = setting_up.open_tournament(
        request.auth,
        find_ruleset(body.ruleset, request.auth),
        house_rules=body.rules,
        programs=True,
        **body.model_dump(exclude={"ruleset", "rules"}, exclude_none=True),
    )
    return _answer(request, tournament, status=201)


@router.get("/tournaments", response=answers(Tournaments))
def list_tournaments(request: Call, page: Query[Page]) -> JsonResponse:
    """Those that are public, and not over."""
    boards = map(board_of, page.of(models.Tournament.objects.listed()))
    items = [_public(board) | {"game": _own_game(request, board)} for board in boards]
    return JsonResponse({"items": items})


@router.get("/tournaments/{code}", response=A_TOURNAMENT)
def get_tournament(request: Call, code: str) -> HttpResponse:
    """If you were set aside for missing a game, this brings you back for the next round."""
    tournament = _access(request, code)
    if (player := board_of(tournament).player(request.auth.pk)) and player.status == ABSENT:
        tournament = entering.bring_back_program(tournament, request.auth)
    return _answer(request, tournament)


@router.post("/tournaments/{code}/join", response=A_TOURNAMENT)
def join_tournament(request: Call, code: str) -> HttpResponse:
    """Once it has started, this takes a seat in the next round. A knockout takes no latecomers."""
    tournament = entering.join(_access(request, code), request.auth, program=True)
    return _answer(request, tournament)


@router.post("/tournaments/{code}/leave", response=A_TOURNAMENT)
def leave_tournament(request: Call, code: str) -> HttpResponse:
    """This also resigns from your game. You keep your points."""
    return _answer(request, entering.leave(_access(request, code), request.auth))


@router.post("/tournaments/{code}/start", response=A_TOURNAMENT)
def start_tournament(request: Call, code: str) -> HttpResponse:
    """The organiser starts it. The first round is dealt before this answers."""
    return _answer(request, organising.start(_access(request, code), request.auth))


def _access(request: Call, code: str) -> models.Tournament:
    return access_tournament(code, request.auth.pk, visitor_address(request))


def _answer(request: Call, tournament: models.Tournament, status: int = 200) -> HttpResponse:
    board = board_of(tournament)
    body = b'%b, "game": %b}' % (
        _all_but_game(board),
        json.dumps(_own_game(request, board)).encode(),
    )
    return HttpResponse(body, content_type="application/json", status=status)


def _own_game(request: Call, board: Board) -> str | None:
    user_id = request.auth.pk
    return running_game_of(user_id, board.tournament) if user_id in board.at_tables else None


@kept_with_board  # It is tens of kilobytes, and hundreds of programs ask for it between rounds.
def _all_but_game(board: Board) -> bytes:
    return json.dumps(_public(board)).encode().removesuffix(b"}")


@kept_with_board
def _public(board: Board) -> dict[str, Any]:
    tournament = board.tournament
    return {
        "code": tournament.code,
        "name": tournament.name,
        "format": tournament.format,
        "status": tournament.status,
        "round": tournament.round,
        "tables": [
            {"round": h.round, "game": h.game_id, "players": [c.player.name for c in h.chairs]}
            for h in board.heats
        ],
        "standings": [
            {"name": row.player.name, "points": row.points, "place": row.place}
            for row in board.standings
        ],
    }
