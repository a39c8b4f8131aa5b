"""Records written the way that a game is told."""

from games.engine import PRESETS, Roll, Rules, apply, entry_as_dict, new_game, read_move
from games.engine.speech import parse_move
from tests.engine.playouts import NAMES
from tests.engine.tabletop import read_hands


def story(*rounds, preset=None, **settings):
    """Each round is like "552 346: 2 5, liar". A move may end in "from 1" or "by clock"."""
    first = read_hands(rounds[0].split(":")[0])
    rules = (PRESETS[preset].rules if preset else Rules()).changed(
        {"dice": len(first[0])} | settings
    )
    state, log = new_game(rules, len(first)), []
    for told in rounds:
        hands, moves = told.split(":")
        state = apply(state, roll := Roll(read_hands(hands)))
        log.append(entry_as_dict(roll))
        for said in filter(None, moves.split(",")):
            words, _, by = said.strip().partition(" by ")
            words, _, named = words.partition(" from ")
            seat = int(named) if named else state.turn
            move = read_move({"type": words} if words == "leave" else parse_move(words), seat)
            state = apply(state, move)
            log.append(entry_as_dict(move) | {"by": by or "player"})
    return {"format": 1, "rules": rules.as_dict(), "players": NAMES[: len(first)], "log": log}
