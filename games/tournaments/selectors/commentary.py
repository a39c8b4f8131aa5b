"""What a big screen may say of a tournament's tables, and when.

The tables know nothing of it. It reads their rows, so no event can be lost, and a move costs the
same whether or not a screen is open.
"""

from collections import deque
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from games.engine import View, view
from games.models import Game
from games.selectors.tables import load_table
from games.tournaments.selectors.board import Board

TELLING = timedelta(seconds=5)  # The longest that static/js/table/beats.js takes to tell a call.
PACE = timedelta(seconds=3)  # Between calls, so that each is up for long enough to be read.
CALLS_SHOWN = 3
CALLS_WAITING = 4  # A crowd makes more calls than anyone could read. The rest are left out.


class Highlight(NamedTuple):
    """A call that was made at one of the tables."""

    round: int  # The tournament's.
    table: int
    view: View  # A spectator's, whose last reveal is this call.
    told_at: datetime


class Glance(NamedTuple):
    """How far a table has got."""

    game_id: str
    round: int
    table: int
    hand: int  # The last that was called.
    told_at: datetime  # When its players have seen how that came out, at the latest.
    over: bool


class Commentary:
    """A `board` and the latest `calls`, both held back until the tables have been told them."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.calls: tuple[Highlight, ...] = ()  # The newest first.
        self._boards: deque[tuple[datetime, Board]] = deque()
        self._waiting: list[Highlight] = []
        self._hands: dict[str, int] = {}
        self._last_shown = now = timezone.now()
        glances = _glances(board)
        told = [glance for glance in glances if glance.told_at <= now][:CALLS_SHOWN]
        self._note([*told, *(g for g in glances if g.told_at > now)], room=CALLS_SHOWN + 1)
        self._hands = {glance.game_id: glance.hand for glance in glances} | self._hands
        self.calls = tuple(call for call in self._waiting if call.told_at <= now)
        self._waiting = [call for call in self._waiting if call.told_at > now]

    def catch_up(self, board: Board) -> None:
        """`board` is the latest, read before this. Call it every second or so."""
        glances, now = _glances(self.board), timezone.now()
        self._note(glances, room=CALLS_WAITING - len(self._waiting))
        newest = self._boards[-1][1] if self._boards else self.board
        if board is not newest and board.tournament.version >= newest.tournament.version:
            # A result would give away how a game's last call came out.
            self._boards.append((max((g.told_at for g in glances if g.over), default=now), board))
        while self._boards and self._boards[0][0] <= now:
            self.board = self._boards.popleft()[1]
        self._show_next(now)

    def _note(self, glances: list[Glance], room: int) -> None:
        fresh = [glance for glance in glances if glance.hand > self._hands.get(glance.game_id, 0)]
        self._hands.update((glance.game_id, glance.hand) for glance in fresh)
        for glance in fresh[:room]:
            if (table := load_table(glance.game_id)) is None:
                continue
            seen, told_at = view(table, None), glance.told_at
            if (reveal := seen["last_reveal"]) and reveal["round"] != glance.hand:
                # It has made another call since the glance.
                self._hands[glance.game_id], told_at = reveal["round"], timezone.now() + TELLING
            self._waiting.append(Highlight(glance.round, glance.table, seen, told_at))

    def _show_next(self, now: datetime) -> None:
        # A table's number means other people in another round.
        this_round = self.board.tournament.round
        self.calls = tuple(call for call in self.calls if call.round == this_round)
        self._waiting = [call for call in self._waiting if call.round >= this_round]
        told = [call for call in self._waiting if call.round == this_round and call.told_at <= now]
        if told and (not self.calls or now >= self._last_shown + PACE):
            call = min(told, key=lambda call: call.told_at)
            self._waiting.remove(call)
            self.calls, self._last_shown = (call, *self.calls)[:CALLS_SHOWN], now


def _glances(board: Board) -> list[Glance]:
    """At each table that has had a call, from the board's round on. The latest to move is first."""
    tournament = board.tournament
    rows = (
        Game.objects.filter(heat__tournament=tournament, heat__round__gte=tournament.round)
        .order_by("-changed_at", "heat__number")
        .values_list(
            *("pk", "heat__round", "heat__number", "state__reveal__round"),
            *("phase", "last_move__type", "changed_at"),
        )
    )
    glances = []
    for game_id, number, table, hand, phase, last_move, changed_at in rows:
        over = phase == Game.Phase.OVER
        being_told = phase == Game.Phase.REVEAL or (over and last_move in ("liar", "exact"))
        told_at = changed_at + TELLING if being_told else changed_at
        if hand:
            glances.append(Glance(game_id, number, table, hand, told_at, over))
    return glances
