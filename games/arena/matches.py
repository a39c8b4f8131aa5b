"""Playing whole games between entrants."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.arena.errors import ArenaError
from games.arena.players import Entrant
from games.arena.scores import Finish
from games.arena.turns import after_next_move
from games.engine import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    Controller,
    Roll,
    Rules,
    State,
    Table,
    apply,
    new_game,
)


@dataclass(frozen=True)
class Match:
    entrants: Sequence[Entrant]
    rules: Rules
    games: int
    seed: int

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= len(self.entrants) <= MAX_PLAYERS:
            raise ArenaError(f"A game needs two to eight players, not {len(self.entrants)}.")
        if self.games < 1:
            raise ArenaError(f"A match needs at least one game, not {self.games}.")
        if self.games > 10**9:
            raise ArenaError("A match can have at most a billion games.")

    def __len__(self) -> int:
        return self.games

    def __iter__(self) -> Iterator[list[Finish]]:
        """How each entrant finished, game by game."""
        size = len(self.entrants)
        order = list(range(size))
        for game in range(self.games):
            # Whom you follow matters as much as who opens, so each full rotation is reshuffled.
            if game and not game % size:
                self._rng(game, "seats").shuffle(order)
            seated = order[game % size :] + order[: game % size]
            end = self._play(game, [self.entrants[n] for n in seated])
            yield [Finish.of(end, seated.index(n)) for n in range(size)]

    def _play(self, game: int, seated: list[Entrant]) -> State:
        dice, bot_rng = self._rng(game, "dice"), self._rng(game, "bots")
        # A `module:function` player may use the global generator, and its games should repeat too.
        random.seed(bot_rng.random())
        players = tuple(Controller(entrant.name, bot=entrant.name) for entrant in seated)
        state, version = new_game(self.rules, len(seated)), 0
        while not state.over:
            version += 1
            if state.hands:
                table = Table(state, players, f"arena-{game + 1}", version)
                state = after_next_move(table, seated, bot_rng, game=game + 1)
            else:
                state = apply(state, roll(state, dice))
        return state

    def _rng(self, game: int, purpose: str) -> random.Random:
        return random.Random(f"{self.seed} {game} {purpose}")


def roll(state: State, rng: random.Random) -> Roll:
    faces = range(1, state.rules.faces + 1)
    return Roll(tuple(tuple(rng.choices(faces, k=dice)) for dice in state.dice))
