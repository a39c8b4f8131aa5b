from typing import Any

from ninja import Field, Router, Schema

from games.actions import presence
from games.api.calls import Call, answers
from games.models import Game
from games.social.rematches.actions.access import access_ended_game
from games.social.rematches.actions.answers import agree, decline
from games.social.rematches.selectors.offers import load_offer


class Rematch(Schema):
    offered_by: list[str] = Field(description="Who has agreed, earliest first.")
    game: str | None = Field(description="The rematch, once it has started.")


router = Router(tags=["Rematches"])
A_REMATCH = answers(Rematch)


@router.post("/games/{game_id}/rematch", response=A_REMATCH)
def agree_to_rematch(request: Call, game_id: str) -> dict[str, Any]:
    """Offers a rematch of a quick match or a challenge, or accepts one."""
    game = _access(request, game_id)
    agree(game, request.auth, by_token=True)
    return _described(request, game)


@router.get("/games/{game_id}/rematch", response=A_REMATCH)
def get_rematch(request: Call, game_id: str) -> dict[str, Any]:
    """After a live game, you count as gone, and your offer lapses, 30 s after your last call."""
    return _described(request, _access(request, game_id))


@router.delete("/games/{game_id}/rematch", response=A_REMATCH)
def decline_rematch(request: Call, game_id: str) -> dict[str, Any]:
    """Withdraws or declines. If it started first, the answer names the game."""
    game = _access(request, game_id)
    decline(game, request.auth)
    return _described(request, game)


def _access(request: Call, game_id: str) -> Game:
    game = access_ended_game(game_id, request.auth)
    if game.lobby_id:
        presence.stamp_caller(game.lobby_id, request.auth.pk)
    return game


def _described(request: Call, game: Game) -> dict[str, Any]:
    offer = load_offer(game).seen_by(request.auth.pk)
    return {"offered_by": [player.name for player in offer.agreed], "game": offer.next_game_id}
