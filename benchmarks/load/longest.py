"""Runs inside a site: stores a game that is as long as eight players with six dice can make it."""

from django.db import transaction
from django.utils import timezone

from benchmarks.load.scripts import RULESET
from benchmarks.load.seating import new_users
from games.actions import lobbies, starting
from games.engine import Call, Raise, apply, entry_as_dict, new_game
from games.engine.dice import Shaker
from games.engine.packing import pack
from games.models import Game, Move, Ruleset

SEATS, DICE = 8, 6


@transaction.atomic
def store():
    """Returns its id."""
    host, *others = new_users(SEATS)
    ruleset = Ruleset.objects.get(slug=RULESET)
    lobby = lobbies.open_lobby(host, ruleset, SEATS, private=True, house_rules={"dice": DICE})
    for other in others:
        lobby = lobbies.join_lobby(lobby, other)
    game = Game.objects.get(pk=starting.start_game(lobby, host).game_id)
    end, log = _smallest_raises(game)
    game.moves.all().delete()
    game.ended_at = now = timezone.now()
    Move.objects.bulk_create(Move(game=game, number=n, at=now, **e) for n, e in enumerate(log))
    game.status, game.phase, game.due, game.deadline = "finished", "over", "", None
    game.state, game.log_length = pack(end), len(log)
    game.save()
    return game.id


def _smallest_raises(game):
    state, shaker, log = new_game(game.rules, SEATS), Shaker(game.seed), []
    while not state.over:
        if state.hands:
            bids = state.legal_bids(state.turn)
            entry = Raise(state.turn, bids[0]) if bids else Call(state.turn, "liar")
            shaker = shaker.after(entry)
        else:
            entry = shaker.roll(state)
        state = apply(state, entry)
        log.append(entry_as_dict(entry))
    return state, log
