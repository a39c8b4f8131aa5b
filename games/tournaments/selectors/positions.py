"""Where a tournament has got to, and where each player stands in it. It is all in the board."""

from enum import StrEnum
from typing import NamedTuple

from games.engine import MIN_PLAYERS
from games.tournaments.models import Entrant
from games.tournaments.selectors.board import Board, Chair, HeatRow, Player, kept_with_board

Status = Entrant.Status


class Situation(StrEnum):
    ENTERED = "entered"  # Before the start.
    SEATED = "seated"
    PLAYED = "played"
    BYE = "bye"
    LATECOMER = "latecomer"
    RETURNING = "returning"
    SITTING_OUT = "sitting_out"
    ABSENT = "absent"
    THROUGH = "through"  # To a knockout's next round.
    KNOCKED_OUT = "knocked_out"
    IN_FINAL = "in_final"  # Which has yet to be dealt.
    NOT_IN_FINAL = "not_in_final"
    LEFT = "left"
    REMOVED = "removed"
    FINISHED = "finished"


class Position(NamedTuple):
    player: Player
    situation: Situation
    rank: int | None  # Their row's index in the standings.
    heat: HeatRow | None  # In the latest round.
    chair: Chair | None


class Progress(NamedTuple):
    round: int  # The one that is being played, or on a break the next.
    rounds: int  # 0 in a knockout, which has as many as it needs.
    final: bool
    on_break: bool
    paused: bool
    time_up: bool  # At every table that is still playing.
    too_few: bool  # To start.


def progress_of(board: Board) -> Progress:
    tournament = board.tournament
    return Progress(
        round=tournament.round + tournament.on_break,
        rounds=0 if tournament.knockout else tournament.rounds,
        final=final_is_on(board) or final_is_next(board),
        on_break=tournament.on_break,
        paused=tournament.paused,
        time_up=all(heat.time_up for heat in board.latest_heats if heat.playing),
        too_few=tournament.is_open and len(ready(board)) < MIN_PLAYERS,
    )


def final_is_on(board: Board) -> bool:
    return any(heat.final for heat in board.latest_heats)


def final_is_next(board: Board) -> bool:
    """Only once a round has ended is it known who would play in it."""
    tournament = board.tournament
    return tournament.on_break and tournament.would_deal_final(len(ready(board)))


def has_next_round(board: Board) -> bool:
    tournament = board.tournament
    return tournament.plans_another_round and not (tournament.over or final_is_on(board))


def ready(board: Board) -> list[Player]:
    """Those who would be seated now, the best first."""
    return [row.player for row in board.standings if row.player.status == Status.IN]


@kept_with_board
def positions(board: Board) -> dict[int, Position]:
    """By user id."""
    tournament = board.tournament
    ranks = {row.player.pk: rank for rank, row in enumerate(board.standings)}
    seats = {c.player.pk: (heat, c) for heat in board.latest_heats for c in heat.chairs}
    byes = {bye.player.pk for bye in board.byes if bye.round == tournament.round}
    began = {c.player.pk for heat in board.heats for c in heat.chairs}
    began |= {bye.player.pk for bye in board.byes}
    finalists = ready(board)[: tournament.table_size] if final_is_next(board) else None
    in_final, more_to_come = final_is_on(board), has_next_round(board)

    def situation(player: Player, heat: HeatRow | None) -> Situation:
        if player.status == Status.REMOVED:
            return Situation.REMOVED
        if tournament.over:
            return Situation.FINISHED
        if tournament.is_open:
            return Situation.ENTERED
        if player.status == Status.LEFT:
            return Situation.LEFT
        if heat and heat.playing:
            return Situation.SEATED
        if player.status == Status.OUT:
            return Situation.KNOCKED_OUT
        if in_final:
            return Situation.NOT_IN_FINAL
        if more_to_come and player.status != Status.IN:
            return Situation(player.status)  # Absent, or sitting out.
        if finalists is not None:
            return Situation.IN_FINAL if player in finalists else Situation.NOT_IN_FINAL
        if player.pk in byes:
            return Situation.BYE
        if heat:
            return Situation.THROUGH if tournament.knockout else Situation.PLAYED
        return Situation.RETURNING if player.pk in began else Situation.LATECOMER

    found = {}
    for player in board.players:
        heat, chair = seats.get(player.pk, (None, None))
        rank = ranks.get(player.pk)
        found[player.user_id] = Position(player, situation(player, heat), rank, heat, chair)
    return found
