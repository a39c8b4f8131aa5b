from django import template

from games.tournaments.models import Tournament
from games.tournaments.selectors.own_tables import tournaments_awaiting

register = template.Library()
register.simple_tag(tournaments_awaiting)
register.filter("run_by", Tournament.run_by)
