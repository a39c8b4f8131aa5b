from typing import Any

from ninja import Field, Query, Router, Schema

from games.api.calls import Call, Page, answers
from games.engine.views import timestamp
from games.social.slow_games.selectors.games import running_games

router = Router(tags=["Games"])


class OwnGame(Schema):
    id: str
    your_turn: bool
    deadline: str | None = Field(description="As in the game's view.")


class OwnGames(Schema):
    items: list[OwnGame]


@router.get("/games", response=answers(OwnGames))
def list_games(request: Call, page: Query[Page]) -> dict[str, Any]:
    """Your running games: those where it is your turn first, and each group by its deadlines."""
    games = running_games(request.auth.pk)[page.offset : page.end]
    return {
        "items": [
            {"id": game.id, "your_turn": your_turn, "deadline": deadline and timestamp(deadline)}
            for game, your_turn, deadline in games
        ]
    }
