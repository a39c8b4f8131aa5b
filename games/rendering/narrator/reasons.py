from django.utils import translation

from games.engine.reasons import Reason


def translate(reason: Reason) -> str:
    return reason.format(translation)
