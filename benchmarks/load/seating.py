"""Runs inside a site: sets tables up, and reads back what was saved."""

import secrets
import time
from collections import deque
from datetime import timedelta
from math import ceil

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.names import name_key
from benchmarks.load.scripts import RULESET, SEATS
from games.actions import lobbies, starting
from games.models import Game, Lobby, Member, Move, Ruleset
from games.tournaments.models import Tournament

UNHURRIED_SECONDS = 600


def deal(seeds):
    """A running game for each seed, between people who are new to the site."""
    ruleset = Ruleset.objects.get(slug=RULESET)
    return [_deal(ruleset, seed) for seed in seeds]


def start_clocks(seconds, game_ids):
    """From each game's next turn. Any sooner, and tables would time out while others sit down."""
    Game.objects.filter(pk__in=game_ids).update(turn_seconds=seconds)


def clear_away(game_ids):
    """Returns each game's saved moves, and leaves the site no work that a later run would pay."""
    Game.objects.running().update(status="aborted", phase="over", due="", deadline=None)
    Lobby.objects.filter(closed_at=None).update(closed_at=timezone.now())
    Member.objects.all().delete()
    logs = {game_id: [] for game_id in game_ids}
    moves = Move.objects.filter(game__in=game_ids).exclude(type="roll")
    for move in moves.values("game_id", "type", "seat", "quantity", "face", "by"):
        logs[move.pop("game_id")].append({k: v for k, v in move.items() if v is not None})
    return list(logs.values())


def churn(lobbies_a_second, seconds):
    """People open public lobbies, and leave them two seconds later."""
    ruleset, opened = Ruleset.objects.get(slug=RULESET), deque()
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        (host,) = new_users(1)
        opened.append((lobbies.open_lobby(host, ruleset, SEATS), host))
        if len(opened) > 2 * lobbies_a_second:
            lobbies.leave_lobby(*opened.popleft())
        time.sleep(1 / lobbies_a_second)


def let_bots_play(tables, seconds):
    """Captains in duels, where they think hardest. Returns how many moves they made."""
    ruleset, end = Ruleset.objects.get(slug=RULESET), time.monotonic() + seconds
    games = [starting.start_match(ruleset, [], ["captain"] * 2).game_id for _ in range(tables)]
    time.sleep(max(0, end - time.monotonic()))
    return Move.objects.filter(game__in=games, by="bot").count()


def register(count, password):
    """Returns their names."""
    users = new_users(count)
    User.objects.filter(pk__in=[user.pk for user in users]).update(password=make_password(password))
    return [user.username for user in users]


def open_seats(count):
    """The code of a private lobby for each of so many guests, six to a table."""
    ruleset, hosts = Ruleset.objects.get(slug=RULESET), new_users(ceil(count / 6))
    codes = [lobbies.open_lobby(host, ruleset, 7, private=True).code for host in hosts]
    return (codes * 6)[:count]


def breaks():
    """For a tournament that is between rounds, the next round and when it is due."""
    waiting = Tournament.objects.filter(on_break=True)
    return [(each.round + 1, each.deadline.timestamp()) for each in waiting]


def new_users(count):
    names = [f"player{secrets.token_hex(5)}" for _ in range(count)]
    return User.objects.bulk_create(User(username=name, name_key=name_key(name)) for name in names)


@transaction.atomic
def _deal(ruleset, seed):
    users = new_users(SEATS)
    lobby = lobbies.new_lobby(ruleset, size=SEATS, host=users[0], seed=seed)
    lobby.turn_seconds = UNHURRIED_SECONDS
    lobby.save()
    Member.objects.bulk_create(
        Member(lobby=lobby, user=user, position=position) for position, user in enumerate(users)
    )
    lobby = starting.start_game(lobby, users[0])
    sessions = Session.objects.bulk_create(map(_session, users))
    return {"code": lobby.code, "game": lobby.game_id, "sessions": [s.pk for s in sessions]}


def _session(user):
    login = {
        auth.SESSION_KEY: str(user.pk),
        auth.BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[-1],
        auth.HASH_SESSION_KEY: user.get_session_auth_hash(),
    }
    tomorrow = timezone.now() + timedelta(days=1)
    return Session(secrets.token_hex(16), SessionStore().encode(login), tomorrow)
