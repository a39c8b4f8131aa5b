from typing import Any

from ninja import Field, Query, Router, Schema, Status

from games.actions.lobbies import find_ruleset
from games.api.calls import Call, Page, answers
from games.api.schemas import Slug, TurnSeconds
from games.social.friends import models
from games.social.friends.actions import accepting, challenges
from games.social.friends.selectors.challenges import open_challenges
from games.social.friends.selectors.people import player_named

router = Router(tags=["Challenges"])


class NewChallenge(Schema):
    opponent: str = Field(description="The name of a player who has an account.", examples=["anne"])
    ruleset: Slug
    turn_seconds: TurnSeconds | None = None


class Challenge(Schema):
    id: str
    challenger: str
    opponent: str
    ruleset: str
    turn_seconds: int
    dice: int | None = Field(None, description="Left out unless it differs from the ruleset's.")
    game: str | None = Field(description="Null until it is accepted.")


class Challenges(Schema):
    items: list[Challenge]


@router.post("/challenges", response=answers(Challenge, 201), exclude_unset=True)
def send_challenge(request: Call, body: NewChallenge) -> Status[dict[str, Any]]:
    """It replaces any that you have open to that player. Its game is unrated."""
    challenge = challenges.send_challenge(
        request.auth,
        player_named(body.opponent),
        find_ruleset(body.ruleset, request.auth),
        body.turn_seconds,
        program=True,
    )
    return Status(201, _described(challenge))


@router.get("/challenges", response=answers(Challenges), exclude_unset=True)
def list_challenges(request: Call, page: Query[Page]) -> dict[str, Any]:
    """Your open ones, both ways, newest first."""
    return {"items": [_described(one) for one in page.of(open_challenges(request.auth))]}


@router.post("/challenges/{challenge_id}/accept", response=answers(Challenge), exclude_unset=True)
def accept_challenge(request: Call, challenge_id: str) -> dict[str, Any]:
    """The game starts at once. Accepting again names the same game."""
    return _described(accepting.accept_challenge(request.auth, challenge_id, program=True))


@router.post("/challenges/{challenge_id}/decline", response=answers(Challenge), exclude_unset=True)
def decline_challenge(request: Call, challenge_id: str) -> dict[str, Any]:
    """From the challenger, this withdraws it."""
    return _described(challenges.decline_challenge(request.auth, challenge_id))


def _described(challenge: models.Challenge) -> dict[str, Any]:
    return {
        "id": challenge.pk,
        "challenger": challenge.challenger.name,
        "opponent": challenge.opponent.name,
        "ruleset": challenge.ruleset.slug,
        "turn_seconds": challenge.turn_seconds,
        **({"dice": challenge.dice} if challenge.dice else {}),
        "game": challenge.game_id,
    }
