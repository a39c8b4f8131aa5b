"""All that a lobby's page shows besides its game, read once for everyone who has it open."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from accounts.models import User
from games.models.chat import ChatLine
from games.models.game import Game, Seat
from games.models.lobby import Lobby, Member
from games.models.names import names_of

CHAT_LINES = 50


@dataclass(slots=True)
class Score:
    name: str = ""
    games: int = 0
    wins: int = 0
    rounds_bought: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Room:
    lobby: Lobby
    members: dict[str, Member]  # By name, in starting order.
    removed: list[User]
    tally: list[Score]  # Most wins first.
    chat: list[ChatLine]  # Oldest first.

    def member(self, user_id: int | None) -> Member | None:
        return next((m for m in self.members.values() if user_id and m.user_id == user_id), None)

    def knows(self, user_id: int | None) -> bool:
        """Whether the room has anything to say to this person in particular."""
        return self.member(user_id) is not None or any(u.pk == user_id for u in self.removed)

    def led_by(self, user_id: int | None) -> bool:
        return self.lobby.led_by(user_id, self.members.values())


def load_room(lobby_id: int) -> Room | None:
    lobby = Lobby.objects.select_related("game").filter(pk=lobby_id).first()
    if lobby is None:
        return None
    members = list(lobby.members.select_related("user"))
    return Room(
        lobby,
        members=dict(zip(names_of(members), members, strict=True)),
        removed=list(lobby.removed.all()),
        tally=_tally(lobby) if lobby.game else [],
        chat=list(lobby.chat.select_related("user").order_by("-pk")[:CHAT_LINES])[::-1],
    )


def _tally(lobby: Lobby) -> list[Score]:
    played = (
        Seat.objects.filter(game__lobby=lobby, game__status=Game.Status.FINISHED)
        .select_related("user")
        .order_by("ended_at", "game_id", "number")
    )
    scores: dict[int | str, Score] = defaultdict(Score)
    for _, group in groupby(played, key=attrgetter("game_id")):
        seats = list(group)
        for name, seat in zip(names_of(seats), seats, strict=True):
            score = scores[seat.user_id or name]
            score.name = name
            score.games += 1
            score.wins += seat.place == 1
            score.rounds_bought += seat.liar
    return sorted(scores.values(), key=lambda score: (-score.wins, score.rounds_bought))
