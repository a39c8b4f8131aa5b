"""JSON from a socket or an API call."""

import json
from typing import Any

from django.utils.translation import gettext as _

from accounts.refusals import Refusal

MAX_DEPTH = 8


def read_json(text: str | bytes) -> dict[str, Any]:
    too_deep = Refusal(
        _("JSON may be nested at most %(most)d deep.") % {"most": MAX_DEPTH}, "malformed"
    )
    try:
        value = json.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise Refusal(
            _("That is not valid JSON: %(fault)s.") % {"fault": error}, "malformed"
        ) from error
    if not isinstance(value, dict):
        raise Refusal(_("Send a JSON object, in curly braces."), "malformed")
    if _deeper_than(value, MAX_DEPTH):
        raise too_deep
    return value


def _deeper_than(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(item, depth - 1) for item in inner)
