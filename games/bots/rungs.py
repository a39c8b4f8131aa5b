"""How strong each bot is, and how to beat it. docs/bots.md has the measurements."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from games.engine.reasons import gettext_noop as _


class Rung(NamedTuple):
    """Its words are English. Pages pass each through gettext."""

    rating: int  # In the site's points. `benchmarks.bots.ratings` fits it.
    habit: str
    punish: str  # For a duel under the `pirate` preset. `benchmarks.bots.punishers` follows it.


# In the order of `LEVELS`, weakest first.
RUNGS: Mapping[str, Rung] = MappingProxyType(
    {
        "deckhand": Rung(
            1147,
            _(
                "The Deckhand likes to bid the face that they hold most of, and reads nothing "
                "into your bids."
            ),
            _("Believe the Deckhand: count on their cup to hold any face that they bid."),
        ),
        "cook": Rung(
            1191,
            _(
                "The Cook calls too soon: on any bid of two or more, unless their own dice "
                "make it true."
            ),
            _("Bid as many of one face as you really hold, and let the Cook call it."),
        ),
        "lookout": Rung(
            1277,
            _("The Lookout never bluffs: they bid a face only if they hold it."),
            _("Count on the Lookout's cup to hold at least one of every face that they bid."),
        ),
        "gunner": Rung(
            1334,
            _(
                "The Gunner calls too late, and would rather raise until a bid is all but sure "
                "to be false."
            ),
            _("Jump to one more 6 than you hold, and call if the Gunner's raise looks too high."),
        ),
        "carpenter": Rung(
            1368,
            _("The Carpenter always opens on a face that they lack."),
            _(
                "Count only your own dice towards the Carpenter's opening face, and call any "
                "bid of more."
            ),
        ),
        "navigator": Rung(
            1473,
            _("The Navigator always opens with exactly as many as they hold of their best face."),
            _(
                "Add your own dice of that face to the Navigator's opening, bid the total, and "
                "call any bid of more."
            ),
        ),
        "bosun": Rung(
            1500,
            _("The Bosun believes your bids, and counts on you to hold what you say."),
            _("Jump to one 6 whatever you hold, and call if the Bosun's raise looks too high."),
        ),
        "captain": Rung(
            1588,
            _("The Captain has no habit to find, and plays the same hand in different ways."),
            _(
                "No simple trick is known. Go by the odds, and mix bluffs with honest bids so "
                "that yours give little away."
            ),
        ),
    }
)
