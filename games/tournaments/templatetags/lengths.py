"""`{{ minutes|rough_length }}` is "45 minutes" or "1 h 20 min"."""

from django import template

from games.tournaments.rendering.lengths import rough_length

register = template.Library()
register.filter(rough_length)
