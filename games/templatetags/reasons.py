"""`{{ reason|translated }}` puts a sentence of the engine's or the reviewer's into words."""

from django import template

from games.rendering.narrator import translate

register = template.Library()
register.filter("translated", translate)
