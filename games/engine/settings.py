"""Every rule setting, with the words that forms and rules cards use for it."""

from collections.abc import Mapping
from typing import NamedTuple

from games.engine.reasons import gettext_noop as _

Value = int | bool | str


class Setting(NamedTuple):
    """Its words are English, for the admin. Pages pass each through gettext."""

    label: str
    help: str
    choices: Mapping[Value, str]


OFF_OR_ON: Mapping[Value, str] = {False: _("Off"), True: _("On")}

RULESET_SETTINGS: Mapping[str, Setting] = {
    "dice": Setting(
        _("Dice each"),
        _("How many dice each player starts with."),
        {n: str(n) for n in range(1, 7)},
    ),
    "faces": Setting(_("Faces"), _("How many faces a die has."), {n: str(n) for n in range(2, 7)}),
    "bid_order": Setting(
        _("Raising"),
        _("What makes one bid higher than another."),
        {
            "quantity_first": _("More of any face, or as many of a higher face"),
            "face_first": _("More of the same face, or any number of a higher face"),
            "sum": _("Quantity plus face must grow"),
            "aces": _("Aces: halve to go to ones, double and add one to leave them"),
        },
    ),
    "wild_ones": Setting(
        _("Wild ones"),
        _("Whether a one counts as any face."),
        {"never": _("Never"), "always": _("Always"), "until_bid": _("Until someone bids ones")},
    ),
    "bid_ones": Setting(
        _("Bids on ones"),
        _("Whether ones may be bid. They can be ruled out only where they are always wild."),
        {True: _("Allowed"), False: _("Not allowed")},
    ),
    "stair": Setting(
        _("Stairs"),
        _("A hand of n dice that shows exactly 1 to n counts as n + 1 of any face."),
        OFF_OR_ON,
    ),
    "penalty": Setting(
        _("Penalty"),
        _("What a call of “liar” costs."),
        {
            "loser_loses_one": _("The loser loses a die"),
            "loser_loses_difference": _("The loser loses as many dice as the bid was off by"),
            "others_shed_one": _("Everyone but the loser sheds a die, and running out is good"),
        },
    ),
    "exact_call": Setting(
        _("Spot on"),
        _("A call that the bid is exactly right. A wrong one costs the caller a die."),
        {
            "off": _("Off"),
            "others_lose_one": _("If right, everyone else loses a die"),
            "regain_one": _("If right, the caller regains a die"),
        },
    ),
    "palifico": Setting(
        _("Palifico"),
        _("A player who first falls to one die opens a round with a fixed face and no wild ones."),
        OFF_OR_ON,
    ),
    "opener": Setting(
        _("Next opener"),
        _("Who opens the round after a call of “liar”."),
        {
            "loser": _("The loser"),
            "winner": _("The winner"),
            "clockwise": _("The player after the caller"),
        },
    ),
}

# A table chooses this for itself. No ruleset has it, since strangers and bots play those too.
ALOUD = Setting(
    _("Bid aloud"),
    _("The phones are only cups. Bid by voice, and enter the last bid when someone calls."),
    OFF_OR_ON,
)
SETTINGS: Mapping[str, Setting] = {**RULESET_SETTINGS, "aloud": ALOUD}

# Older versions refuse a key that they do not know, so these are written only where they are set.
ADDED_SETTINGS = frozenset({"aloud"})
