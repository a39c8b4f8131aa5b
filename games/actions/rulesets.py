from copy import copy
from itertools import count

from games.models import Ruleset


def copy_ruleset(ruleset: Ruleset) -> Ruleset:
    """Unlisted and unrated, so that staff can change it and try it first."""
    copied = copy(ruleset)
    copied.pk, copied._state.adding = None, True
    copied.listed = copied.was_listed = copied.rated = False
    copied.former_slugs = copied.preset = ""
    for n in count(1):
        copied.name = f"{ruleset.name[:45]} (copy {n})"
        copied.slug = f"{ruleset.slug[:35]}-copy-{n}"
        if not copied.clashes():
            break
    copied.save()
    return copied


def set_listed(ruleset: Ruleset, *, listed: bool) -> None:
    ruleset.listed = listed
    ruleset.save(update_fields=["listed", "was_listed"])
