"""Long polls: requests that wait for a game's next version, holding no thread or connection."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from games.live.background import in_pool
from games.models import Game
from games.models.snapshot import Snapshot
from games.models.storage import load_table


@dataclass(eq=False)
class Poll:
    user_id: int
    after: int
    game: Snapshot | None = None
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class Polls:
    def __init__(self) -> None:
        self._by_game: dict[str, set[Poll]] = {}

    @contextmanager
    def waiting(self, game_id: str, poll: Poll) -> Iterator[Poll]:
        polls = self._by_game.setdefault(game_id, set())
        polls.add(poll)
        try:
            yield poll
        finally:
            polls.remove(poll)
            if not polls:
                del self._by_game[game_id]

    def offer(self, game: Snapshot) -> None:
        for poll in self._by_game.get(game.id, ()):
            if game.version > (poll.game.version if poll.game else poll.after):
                poll.game = game
                poll.woken.set()

    def of_user(self, user_id: int) -> list[Poll]:
        return [p for polls in self._by_game.values() for p in polls if p.user_id == user_id]

    async def catch_up(self) -> None:
        seen = {pk: min(poll.after for poll in polls) for pk, polls in self._by_game.items()}
        if seen:
            for game in await in_pool(_newer_than, seen):
                self.offer(game)


def _newer_than(seen: dict[str, int]) -> list[Snapshot]:
    versions = Game.objects.filter(pk__in=seen).values_list("pk", "version")
    tables = [load_table(pk) for pk, version in versions if version > seen[pk]]
    return [table.snapshot() for table in tables if table]
