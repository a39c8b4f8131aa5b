"""What the core's pages show of tournaments."""

from collections.abc import Iterable, Mapping

from django import template
from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games.models import Game
from games.tournaments.models import Heat, Tournament
from games.tournaments.selectors import lists
from games.tournaments.selectors.own_tables import tournaments_awaiting
from games.views.history import GameRow

MOST_WINS = 5

register = template.Library()
register.simple_tag(tournaments_awaiting)
register.filter("run_by", Tournament.run_by)


@register.simple_tag
def heats_in_history(rows: Iterable[GameRow], reader: User | AnonymousUser) -> dict[str, Heat]:
    return lists.heats_known_to(reader, [row.seat.game for row in rows])


@register.filter
def heat_of(heats: Mapping[str, Heat], game_id: str) -> Heat | None:
    return heats.get(game_id)


@register.simple_tag
def known_heat(game: Game, reader: User | AnonymousUser) -> Heat | None:
    return lists.heats_known_to(reader, [game]).get(game.pk)


@register.simple_tag
def tournament_wins(player: User, reader: User | AnonymousUser) -> lists.Wins:
    return lists.wins_of(player, reader, MOST_WINS)


@register.simple_tag
def tournaments_running() -> int:
    return Tournament.objects.running().count()
