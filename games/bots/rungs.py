"""How strong each bot is, and how to beat it. docs/bots.md has the measurements."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from games.engine.reasons import gettext_noop as _


class Rung(NamedTuple):
    """Its words are English. Pages pass each through gettext."""

    rating: int
    habit: str
    punish: str


# In the order of `LEVELS`, weakest first.
RUNGS: Mapping[str, Rung] = MappingProxyType(
    {
        "deckhand": Rung(
            1240,
            _("The Deckhand pays no heed to your bids, and bids whatever they hold most of."),
            _("Believe the Deckhand's bids, and raise on the same face."),
        ),
        "cook": Rung(
            1280,
            _("The Cook calls too soon."),
            _("Bid only what you hold, and let the Cook call it."),
        ),
        "lookout": Rung(
            1320,
            _("The Lookout never calls until a bid is all but sure to be false."),
            _("Bluff freely, and call once the Lookout has been pushed too high."),
        ),
        "gunner": Rung(
            1370,
            _("The Gunner always raises on the face that you bid."),
            _("Bid a face that you lack, and call the Gunner's raise."),
        ),
        "carpenter": Rung(
            1410,
            _("The Carpenter never bluffs."),
            _("Count on the Carpenter to hold every face that they bid."),
        ),
        "navigator": Rung(
            1460,
            _("The Navigator always opens on a face that they lack."),
            _("Count only your own dice towards the Navigator's opening face."),
        ),
        "bosun": Rung(
            1500,
            _("The Bosun believes your bids."),
            _("Bid a face that you lack, and call when the Bosun raises it."),
        ),
        "captain": Rung(
            1580,
            _("The Captain has no habit to find, and plays the same hand in different ways."),
            _("Mix bluffs with honest bids, so that yours give nothing away either."),
        ),
    }
)
