"""`{{ name|player_name }}` translates the name of a bot or of a deleted player."""

from django import template

from games.rendering.names import player_name

register = template.Library()
register.filter(player_name)
