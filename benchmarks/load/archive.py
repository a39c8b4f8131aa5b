"""Runs inside a site: fills it with finished games, by playing a few and copying those in SQL."""

import random
import time

from django.db import connection, transaction
from django.utils import timezone

from accounts.models import User
from benchmarks.load.seating import deal, new_users
from games.actions import clock, starting
from games.actions.tells import tally_games
from games.models import Game, Lobby, Move, Pool, Rating, Ruleset, Seat
from games.models.rating import MEETINGS_REMEMBERED
from tests.playing import Playing

ORIGINALS = 7
GAMES_A_PLAYER = 10  # So the players, and the leaderboard, grow with the games.
VETERANS_SHARE = 20  # And so does the career of one, who has played in every twentieth game.
RUNNING = 50


def fill(games, veteran):
    """Returns the id of a game to replay."""
    players = new_users(games // GAMES_A_PLAYER + 2)
    ruleset = Ruleset.objects.get(slug="pirate")
    originals = [_play(starting.start_match(ruleset, players[:2]), n) for n in range(1, ORIGINALS)]
    originals.append(_play(starting.start_practice(players[0], ruleset, ["captain"]), 0))
    for player in players[:2]:
        tally_games(player)
    rng = random.Random(0)
    Rating.objects.bulk_create(
        Rating(user=player, pool=Pool.DUEL, mu=rng.gauss(25, 4), games=20) for player in players[2:]
    )
    _copy(originals, games - ORIGINALS, players, User.objects.get(username=veteran))
    deal([f"{number:064x}" for number in range(RUNNING)])
    connection.cursor().execute("VACUUM ANALYZE")
    return originals[0]


def time_sweep():
    start = time.perf_counter()
    clock.sweep()
    return time.perf_counter() - start


def _play(lobby, seed):
    """It is dated a day back, so that the same pair's next game is rated too."""
    Game.objects.filter(pk=lobby.game_id).update(started_at=timezone.now() - MEETINGS_REMEMBERED)
    return Playing(lobby.game_id).play_out(random.Random(seed)).id


@transaction.atomic
def _copy(originals, count, players, veteran):
    last_lobby = Lobby.objects.latest("pk").pk
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")  # Checks no foreign keys.
        cursor.execute(
            """
            CREATE TEMPORARY TABLE copies ON COMMIT DROP AS
            SELECT n, 'copy' || n AS new_game, %s + n AS new_lobby,
                (%s::text[])[1 + n %% %s] AS original, now() - (%s - n) * interval '1 min' AS ended
            FROM generate_series(1, %s) n
            """,
            [last_lobby, originals, len(originals), count, count],
        )
        cursor.execute("SELECT setval('games_lobby_id_seq', %s)", [last_lobby + count])
    times = {"started_at": "ended - interval '9 min'", "ended_at": "ended"}
    _insert(Game, "id", id="new_game", lobby_id="new_lobby", **times)
    code = "'U' || upper(to_hex(n))"  # No real code has a U.
    _insert(Lobby, "game_id", id="new_lobby", game_id="new_game", code=code, closed_at="ended")
    _insert(Move, "game_id", game_id="new_game")
    anyone = f"{players[0].pk} + (2 * n + number) % {len(players)}"
    is_veteran = f"number = 0 AND n % {VETERANS_SHARE} = 0"
    user = f"CASE WHEN bot > '' THEN NULL WHEN {is_veteran} THEN {veteran.pk} ELSE {anyone} END"
    place = "1 + (number + n / 1000) % 2"  # Everyone wins some, even against the Captain.
    beat_captain = f"original = '{originals[-1]}' AND bot = '' AND {place} = 1"
    result = {"ended_at": "ended", "place": place, "beat_captain": beat_captain}
    _insert(Seat, "game_id", game_id="new_game", user_id=user, **result)


def _insert(model, game_column, **changes):
    """Copies the originals' rows in a table, with SQL for the columns that change."""
    fields = model._meta.concrete_fields
    kept = [field.column for field in fields if not (field.primary_key or field.generated)]
    columns = {column: f'source."{column}"' for column in kept} | changes
    table, names = model._meta.db_table, '", "'.join(columns)
    connection.cursor().execute(
        f"""
        INSERT INTO {table} ("{names}") SELECT {", ".join(columns.values())}
        FROM copies JOIN {table} source ON source.{game_column} = original ORDER BY n
        """
    )
