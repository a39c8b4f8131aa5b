"""Beginning a round. It is one transaction, so everyone is seated once, or nobody is."""

import random
from collections import Counter, defaultdict
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.actions.starting import open_and_deal_many
from games.engine import MIN_PLAYERS
from games.models import Member
from games.tournaments.actions.results import finish
from games.tournaments.actions.ushering import usher
from games.tournaments.models import Entrant, Heat, Placing, Tournament
from games.tournaments.seating import History, seat
from games.tournaments.selectors.board import Board, Player, load_board

Status = Entrant.Status

# Before any turn's clock runs.
TO_LOOK_UP = timedelta(seconds=15)
IN_THE_QUEUE = timedelta(seconds=0.2)  # For each player, since all ask for their tables at once.


def deal_round(tournament: Tournament) -> None:
    """Hold it with `changing_with_entrants`. With nobody left to play against, it finishes."""
    board = load_board(tournament)
    players = _to_seat(board)
    if len(players) < MIN_PLAYERS:
        finish(tournament)
        return
    now = timezone.now()
    tournament.status = Tournament.Status.RUNNING
    tournament.started_at = tournament.started_at or now
    final = tournament.would_deal_final(len(players))
    tournament.round += 1
    tournament.on_break = False
    tournament.deadline = now + timedelta(minutes=tournament.round_minutes)
    _seat(board, players[: tournament.table_size] if final else players, final=final)
    back = Q(status=Status.SITTING_OUT) | Q(status=Status.ABSENT, placings__round=tournament.round)
    tournament.entrants.filter(back).update(status=Status.IN)


def _to_seat(board: Board) -> list[Player]:
    """The best first. Rather than end the evening, it calls on those who rest or are away."""
    called = []
    for status in (Status.IN, Status.SITTING_OUT, Status.ABSENT):
        called.append(status)
        players = [row.player for row in board.standings if row.player.status in called]
        if len(players) >= MIN_PLAYERS:
            break
    return players


def _seat(board: Board, players: list[Player], *, final: bool) -> None:
    tournament, by_pk = board.tournament, {player.pk: player for player in players}
    number, rng = tournament.round, random.Random(f"{tournament.seed} {tournament.round}")
    tables, bye = seat(_histories(board, players), tournament.table_size, rng)
    parties = [[_member(by_pk[pk]) for pk in table] for table in tables]
    games = open_and_deal_many(tournament, parties, timezone.now() + _time_to_arrive(players))
    Heat.objects.bulk_create(
        Heat(game=game, tournament=tournament, round=number, number=table, final=final)
        for table, game in enumerate(games, start=1)
    )
    placings = [
        Placing(entrant_id=pk, round=number, heat_id=game.pk, seat=chair)
        for game, table in zip(games, tables, strict=True)
        for chair, pk in enumerate(table)
    ]
    if bye:
        placings.append(Placing(entrant_id=bye, round=number, goes_on=tournament.knockout))
    Placing.objects.bulk_create(placings)
    usher(tournament, [p.user_id for p in players if p.pk != bye and not p.program])


def _time_to_arrive(players: list[Player]) -> timedelta:
    people = any(not player.program for player in players)
    return TO_LOOK_UP * people + IN_THE_QUEUE * len(players)


def _histories(board: Board, players: list[Player]) -> list[History]:
    # In a knockout, seating the leaders together would punish them for winning.
    points = {s.player: 0 if board.tournament.knockout else s.points for s in board.scores}
    met: dict[int, Counter[int]] = defaultdict(Counter)
    for heat in board.heats:
        table = [chair.player.pk for chair in heat.chairs]
        for pk in table:
            met[pk].update(other for other in table if other != pk)
    openings = Counter(heat.chairs[0].player.pk for heat in board.heats)
    byes = Counter(bye.player.pk for bye in board.byes)
    return [History(p.pk, points[p.pk], met[p.pk], openings[p.pk], byes[p.pk]) for p in players]


def _member(player: Player) -> Member:
    user = User(pk=player.user_id, portrait=player.portrait)  # All that seating reads of them.
    return Member(user=user, program=player.program, name_number=player.name_number)
