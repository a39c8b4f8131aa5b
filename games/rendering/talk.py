"""Table talk: what the bots say."""

from django.utils.translation import gettext

from games.rendering.voices import VOICES


def greeting(level: str) -> str:
    return gettext(VOICES[level].greetings[0])
