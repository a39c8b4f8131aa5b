"""Runs inside a site: fills it with running slow games, by starting one and copying its rows."""

import time
from copy import copy
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone
from django.utils.module_loading import import_string

from accounts.models import User
from benchmarks.load.seating import deal, new_users
from games.actions import lobbies, starting
from games.engine.clocks import DAY
from games.models import Game, Lobby, Member, Ruleset, Seat
from games.social.slow_games.models import Bookmark

LIVE_GAMES = 50
OPEN_LOBBIES = 5
GAMES_A_PLAYER = 5


def fill(games, player):
    """Half are public. `player` is in five, and everyone has been told of their turn."""
    deal([f"{number:064x}" for number in range(LIVE_GAMES)])
    ruleset = Ruleset.objects.get(slug="pirate")
    users = new_users(OPEN_LOBBIES + 2 * games // GAMES_A_PLAYER)
    for _ in range(OPEN_LOBBIES):
        lobbies.open_lobby(users.pop(), ruleset, 4, turn_seconds=600)
    if games:
        users[0] = User.objects.get(username=player)
        lobby = lobbies.open_lobby(users[0], ruleset, 2, turn_seconds=3 * DAY)
        lobbies.join_lobby(lobby, users[1])
        _copy(starting.start_game(lobby, users[0]), games - 1, users)
    # Nobody has a page open, and the site must not free their seats while it is being timed.
    Member.objects.update(seen_at=timezone.now() + timedelta(days=1))
    if connection.vendor == "postgresql":  # As its autovacuum would. SQLite keeps no statistics.
        connection.cursor().execute("VACUUM ANALYZE")
    return Game.objects.slow().count()


def time_task(name):
    task, start = import_string(name), time.perf_counter()
    task()
    return time.perf_counter() - start


@transaction.atomic
def _copy(lobby, count, users):
    game, first = Game.objects.get(pk=lobby.game_id), Lobby.objects.latest("pk").pk
    rows = {Lobby: [], Game: [], Member: [], Seat: []}
    for n in range(1, count + 1):
        pair = [users[(2 * n + seat) % len(users)] for seat in range(2)]
        shared = {"private": bool(n % 2)}
        deadline = timezone.now() + timedelta(seconds=DAY + 2 * DAY * n / count)
        ids = {"lobby_id": first + n, "game_id": f"slow{n}"}
        code = f"U{n:05X}"  # No real code has a U.
        own = {"code": code, "host_id": pair[0].pk, "game_id": ids["game_id"]}
        rows[Lobby].append(_like(lobby, pk=ids["lobby_id"], **own, **shared))
        own = {"lobby_id": ids["lobby_id"], "deadline": deadline}
        rows[Game].append(_like(game, pk=ids["game_id"], **own, **shared))
        for seat, user in enumerate(pair):
            rows[Member].append(Member(lobby_id=ids["lobby_id"], user=user, position=seat))
            rows[Seat].append(Seat(game_id=ids["game_id"], user=user, number=seat))
    for model, made in rows.items():
        model.objects.bulk_create(made, batch_size=500)
    seats = Seat.objects.filter(game__in=Game.objects.slow()).values_list("pk", flat=True)
    Bookmark.objects.bulk_create([Bookmark(seat_id=pk, read=1, told=1) for pk in seats], 500)


def _like(row, **changes):
    row = copy(row)
    row._state.fields_cache = {}
    for name, value in changes.items():
        setattr(row, name, value)
    return row
