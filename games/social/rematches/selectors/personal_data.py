from typing import Any

from accounts.models import User
from games.social.rematches.models import Answer


def data_of(user: User) -> dict[str, Any]:
    answers = Answer.objects.filter(seat__user=user).order_by("at")
    rows = answers.values_list("rematch", "choice", "at", "by_token", "rematch__next_game")
    return {
        "rematches": [
            {"game": game, "answer": choice, "at": at, "by_token": by_token, "next_game": next_game}
            for game, choice, at, by_token, next_game in rows
        ]
    }
