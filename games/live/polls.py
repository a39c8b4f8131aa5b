"""The long polls that one web process is holding, each waiting for a game's next version."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from games.live.background import in_pool
from games.models import Game


@dataclass(eq=False)
class Poll:
    game_id: str
    user_id: int
    after: int
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class Polls:
    def __init__(self) -> None:
        self.held_by: Counter[int] = Counter()
        self._by_game: dict[str, set[Poll]] = {}

    @contextmanager
    def holding(self, poll: Poll) -> Iterator[None]:
        polls = self._by_game.setdefault(poll.game_id, set())
        polls.add(poll)
        self.held_by[poll.user_id] += 1
        try:
            yield
        finally:
            self.held_by -= Counter([poll.user_id])
            polls.remove(poll)
            if not polls:
                del self._by_game[poll.game_id]

    def offer(self, game_id: str, version: int) -> None:
        for poll in self._by_game.get(game_id, ()):
            if version > poll.after:
                poll.woken.set()

    def wake_user(self, user_id: int) -> None:
        for polls in self._by_game.values():
            for poll in polls:
                if poll.user_id == user_id:
                    poll.woken.set()

    async def catch_up(self) -> None:
        if self._by_game:
            for game_id, version in (await in_pool(versions_of, list(self._by_game))).items():
                self.offer(game_id, version)


def versions_of(game_ids: list[str]) -> dict[str, int]:
    return dict(Game.objects.filter(pk__in=game_ids).values_list("pk", "version"))
