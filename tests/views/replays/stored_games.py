"""Ended games for a real site. Its shell imports this, since the tests' own database is another."""

from django.db import transaction

from accounts.models import User
from games.actions import lobbies, starting
from games.models import Lobby, Ruleset
from tests.playing import Playing


@transaction.atomic  # Or the site's own clock could get a move in.
def play(ruleset, *names, **house_rules):
    host, *others = [User.objects.named(n).first() or User.objects.create_user(n) for n in names]
    lobby = lobbies.open_lobby(
        host, Ruleset.objects.get(slug=ruleset), 8, private=True, house_rules=house_rules
    )
    for other in others:
        lobby = lobbies.join_lobby(lobby, other)
    Lobby.objects.filter(pk=lobby.pk).update(seed="5eed" * 16)
    return Playing(starting.start_game(lobby, host).game_id).play_out().id
