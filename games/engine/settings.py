"""Every rule setting, with the words that forms and rules cards use for it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from games.engine.reasons import Reason
from games.engine.reasons import gettext_noop as _
from games.engine.words import either

Value = int | bool | str

LONGEST_LIST = 8


class Setting(NamedTuple):
    """Its words are English, for the admin. Pages pass each through gettext."""

    label: str
    help: str
    choices: Mapping[Value, str]

    def allowed(self, spelt: Callable[[Value], str]) -> Reason:
        """Its values, as a refusal lists them."""
        words = [spelt(value) for value in self.choices]
        if len(words) > LONGEST_LIST:
            # Translators: As in "The setting rounds must be from 1 to 30, not 31."
            return Reason("from %(least)s to %(most)s", least=words[0], most=words[-1])
        return either(words)


def _numbers(least: int, most: int) -> Mapping[Value, str]:
    return {n: str(n) for n in range(least, most + 1)}


OFF_OR_ON: Mapping[Value, str] = {False: _("Off"), True: _("On")}

DICE: Mapping[str, Setting] = {
    "dice": Setting(_("Dice each"), _("How many dice each player starts with."), _numbers(1, 6)),
    "faces": Setting(_("Faces"), _("How many faces a die has."), _numbers(2, 6)),
    "wild_ones": Setting(
        _("Wild ones"),
        _("Whether a one counts as any face."),
        {"never": _("Never"), "always": _("Always"), "until_bid": _("Until someone bids ones")},
    ),
    "stair": Setting(
        _("Stairs"),
        _("A hand of n dice that shows exactly 1 to n counts as n + 1 of any face."),
        OFF_OR_ON,
    ),
}

BIDDING: Mapping[str, Setting] = {
    "bid_order": Setting(
        _("Raising"),
        _("What makes one bid higher than another."),
        {
            "quantity_first": _("More of any face, or as many of a higher face"),
            "face_first": _("More of the same face, or any number of a higher face"),
            "sum": _("Quantity plus face must grow"),
            "aces": _("Aces: halve to go to ones, double and add one to leave them"),
            "stars": _("Stars: ones are stars, and each is worth nearly two dice"),
            "ones_high": _("Ones high: as many ones beat 6s"),
        },
    ),
    "least_opening": Setting(
        _("Lowest opening"),
        _("The smallest quantity that a round may open with."),
        {"one": _("One die"), "above_players": _("One more than there are players")},
    ),
    "bid_ones": Setting(
        _("Bids on ones"),
        _("Whether ones may be bid. They can be ruled out only where they are always wild."),
        {True: _("Allowed"), False: _("Not allowed")},
    ),
    "palifico": Setting(
        _("Palifico"),
        _("A player who first falls to one die opens a round with a fixed face and no wild ones."),
        OFF_OR_ON,
    ),
}

CALLING: Mapping[str, Setting] = {
    "penalty": Setting(
        _("Penalty"),
        _("What a call of “liar” costs."),
        {
            "loser_loses_one": _("The loser loses a die"),
            "loser_loses_difference": _("The loser loses as many dice as the bid was off by"),
            "others_shed_one": _("Everyone but the loser sheds a die, and running out is good"),
            "loser_takes_mark": _("The loser takes a mark, and nobody loses dice"),
        },
    ),
    "rounds": Setting(_("Rounds"), _("How long a game for marks lasts."), _numbers(1, 30)),
    "liar_by": Setting(
        _("Who calls liar"),
        _("Nobody may call their own bid."),
        {"turn": _("The player on turn"), "anyone": _("Anyone, at any time")},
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
    "exact_by": Setting(
        _("Who calls spot on"),
        _("Calling it out of turn needs spot on to be turned on."),
        {
            "turn": _("The player on turn"),
            "anyone": _("Anyone, at any time"),
            "others": _("Anyone but the player on turn"),
        },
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

# Forms show the settings under these headings.
GROUPS = {_("Dice"): DICE, _("Bidding"): BIDDING, _("Calling"): CALLING}
RULESET_SETTINGS: Mapping[str, Setting] = {**DICE, **BIDDING, **CALLING}

# A table chooses this for itself. No ruleset has it, since strangers and bots play those too.
ALOUD = Setting(
    _("Bid aloud"),
    _("The phones are only cups. Bid by voice, and enter the last bid when someone calls."),
    OFF_OR_ON,
)
SETTINGS: Mapping[str, Setting] = {**RULESET_SETTINGS, "aloud": ALOUD}

# Release 0.1.0 knows only these, and refuses any other key. So the rest are written only where set.
ALWAYS_WRITTEN = frozenset(
    {
        *("dice", "faces", "bid_order", "wild_ones", "bid_ones"),
        *("stair", "penalty", "exact_call", "palifico", "opener"),
    }
)
