from typing import Any

from ninja import Router

from games.actions import matchmaking
from games.actions.lobbies import find_ruleset
from games.api import schemas
from games.api.calls import Call, answers
from games.models import Ticket

router = Router(tags=["Queue"])
A_TICKET = answers(schemas.Ticket)


@router.post("/queue", response=A_TICKET)
def join_queue(request: Call, body: schemas.NewTicket) -> dict[str, Any]:
    """You are labelled as a program, and meet only other programs."""
    ruleset = find_ruleset(body.ruleset, request.auth)
    return _described(matchmaking.join_queue(request.auth, ruleset, body.size, program=True))


@router.get("/queue", response=A_TICKET)
def get_ticket(request: Call) -> dict[str, Any]:
    """A ticket that is not asked about for 30 s expires."""
    return _described(matchmaking.ask_about_ticket(request.auth, program=True))


@router.delete("/queue", response=A_TICKET)
def leave_queue(request: Call) -> dict[str, Any]:
    """If you were matched first, the answer names the game."""
    return _described(matchmaking.leave_queue(request.auth, program=True))


def _described(ticket: Ticket | None) -> dict[str, Any]:
    return {"waiting": bool(ticket and ticket.waiting), "game": ticket and ticket.game_id}
