"""Where the reader stands, what happens to them next, and what they can do about it."""

from typing import NamedTuple

from games.rendering.regions import Region
from games.tournaments.models import Entrant, Tournament
from games.tournaments.models.tournament import MAX_ENTRANTS
from games.tournaments.rendering.shared import page_region
from games.tournaments.selectors.board import Board
from games.tournaments.selectors.positions import Position, Situation, has_next_round

GONE = {Situation.KNOCKED_OUT, Situation.LEFT, Situation.REMOVED}


class Outlook(NamedTuple):
    """What is still to come, for anyone."""

    tournament: Tournament
    has_next_round: bool
    full: bool


def outlook_of(board: Board) -> Outlook:
    return Outlook(board.tournament, has_next_round(board), len(board.standings) >= MAX_ENTRANTS)


def situation(outlook: Outlook, position: Position | None) -> Region:
    tournament = outlook.tournament
    if tournament.over:
        return page_region("you.html#onlooker", standing="over")
    if position is None:
        return _onlooker(outlook)
    now, heat, chair = position.situation, position.heat, position.chair
    final_next = tournament.only_final_left
    can_miss_rounds = outlook.has_next_round and tournament.running and not tournament.knockout
    is_in = position.player.status == Entrant.Status.IN
    return page_region(
        "you.html#entrant",
        code=tournament.code,
        situation=now.value,
        name=position.player.name,
        portrait=position.player.portrait,
        knockout=tournament.knockout,
        round=tournament.round,
        next_round=tournament.round + 1 if outlook.has_next_round else None,
        final_next=final_next,
        on_break=tournament.on_break,
        table=heat and heat.number,
        final=heat and heat.final,
        lobby_code=heat and heat.lobby_code,
        place=chair and chair.place,
        sitting_out=position.player.status == Entrant.Status.SITTING_OUT,
        may_sit_out=can_miss_rounds and is_in and not final_next,
        may_rejoin=can_miss_rounds and now == Situation.LEFT,
        # Until the final is dealt, a leader who leaves makes room in it.
        may_leave=now not in GONE and (now != Situation.NOT_IN_FINAL or tournament.on_break),
    )


def _onlooker(outlook: Outlook) -> Region:
    tournament = outlook.tournament
    if not tournament.takes_entries:
        return page_region("you.html#onlooker", standing="too_late", knockout=tournament.knockout)
    if outlook.full:
        return page_region("you.html#onlooker", standing="full")
    late_for = tournament.round + 1 if tournament.running else None
    return page_region("you.html#onlooker", standing="welcome", next_round=late_for)
