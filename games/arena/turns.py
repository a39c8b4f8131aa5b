"""Asking entrants for a game's next move, and holding them to the rules."""

import json
import random
from collections.abc import Mapping, Sequence

from games.arena.errors import ArenaError
from games.arena.players import Entrant, Player, describe_crash
from games.engine import IllegalMove, MalformedEntry, State, Table, apply, read_move, view
from games.engine.views import interruptions
from games.engine.words import either


def after_next_move(
    table: Table, seated: Sequence[Entrant], rng: random.Random, *, game: int
) -> State:
    """As on a site, those off turn are asked first, clockwise from the seat on turn."""

    def ask(seat: int, player: Player) -> object:
        seen = view(table, seat)
        try:
            return player(seen, rng)
        except (Exception, SystemExit) as crash:
            problem = f"{seated[seat].name} crashed in game {game}: {describe_crash(crash)}"
            raise ArenaError(problem) from crash

    for seat in table.interrupters:
        entrant = seated[seat]
        if entrant.interrupt and (answer := ask(seat, entrant.interrupt)) is not None:
            return _after_interruption(table, seat, answer, f"In game {game}, {entrant.name}")
    seat, entrant = table.turn, seated[table.turn]
    return _after_move(table, seat, ask(seat, entrant.play), f"In game {game}, {entrant.name}")


def _after_interruption(table: Table, seat: int, answer: object, who: str) -> State:
    if not (isinstance(answer, Mapping) and answer.get("type") in ("liar", "exact")):
        allowed = either([*map(json.dumps, interruptions(table, seat)), "None"])
        raise ArenaError(f"{who} returned {answer!r:.80} out of turn. It may return {allowed}.")
    return _after_move(table, seat, answer, who)


def _after_move(table: Table, seat: int, answer: object, who: str) -> State:
    if not isinstance(answer, Mapping):
        example = json.dumps({"type": "bid", "quantity": 3, "face": 4})
        raise ArenaError(f"{who} returned {answer!r:.80}. A move is a dict such as {example}.")
    try:
        if answer.get("type") == "roll":
            raise IllegalMove("The dice are already rolled.")
        return apply(table.state, read_move(answer, seat))
    except (IllegalMove, MalformedEntry) as problem:
        raise ArenaError(f"{who} made the illegal move {answer!r:.80}. {problem}") from problem
