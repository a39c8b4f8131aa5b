"""How long an evening of people is likely to take, as a pure function."""

from typing import NamedTuple

from games.bots.length import likely_moves
from games.engine import Rules
from games.tournaments.seating import table_sizes

SECONDS_A_MOVE = 5.7  # Reveals included. A six-seat game of Classic then takes half an hour.
SLOWEST_TABLE = 1.2  # A round waits for it, and it takes this much longer than a usual one.
LAST_HAND_SECONDS = 60  # The hand in play when time is called.


class Evening(NamedTuple):
    rounds: int  # A final included.
    minutes: int
    game_minutes: int  # Of a game at a first-round table, if nothing stopped it.
    mostly_timed_out: bool


def likely_evening(
    rules: Rules,
    players: int,
    *,
    table_size: int,
    knockout: bool,
    rounds: int,
    final: bool,
    round_minutes: int,
    break_seconds: int,
    turn_seconds: int,
) -> Evening:
    if knockout:
        schedule = knockout_rounds(players, table_size)
    else:
        schedule = [table_sizes(players, table_size)] * rounds + [
            [min(players, table_size)]
        ] * final
    pace, limit = min(SECONDS_A_MOVE, turn_seconds), round_minutes * 60

    def game_seconds(tables: list[int]) -> float:
        return likely_moves(rules, max(tables)) * pace

    def round_seconds(tables: list[int]) -> float:
        slowest = game_seconds(tables) * (SLOWEST_TABLE if len(tables) > 1 else 1)
        return min(slowest, limit + LAST_HAND_SECONDS)

    seconds = sum(map(round_seconds, schedule)) + break_seconds * (len(schedule) - 1)
    usual = game_seconds(schedule[0])
    return Evening(len(schedule), _minutes(seconds), _minutes(usual), usual > limit)


def knockout_rounds(players: int, table_size: int) -> list[list[int]]:
    """Each round's tables, down to the last one."""
    schedule = []
    while players > table_size:
        schedule.append(tables := table_sizes(players, table_size))
        players -= sum(seats // 2 for seats in tables)
    return [*schedule, [players]]


def _minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))
