"""Every rule setting, with the words that forms and rules cards use for it."""

from collections.abc import Mapping
from typing import NamedTuple

Value = int | bool | str


class Setting(NamedTuple):
    label: str
    help: str
    choices: Mapping[Value, str]


SETTINGS: Mapping[str, Setting] = {
    "dice": Setting(
        "Dice each", "How many dice each player starts with.", {n: str(n) for n in range(1, 7)}
    ),
    "faces": Setting("Faces", "How many faces a die has.", {n: str(n) for n in range(2, 7)}),
    "bid_order": Setting(
        "Raising",
        "What makes one bid higher than another.",
        {
            "quantity_first": "More of any face, or as many of a higher face",
            "face_first": "More of the same face, or any number of a higher face",
            "sum": "Quantity plus face must grow",
            "aces": "Aces: halve to go to ones, double and add one to leave them",
        },
    ),
    "wild_ones": Setting(
        "Wild ones",
        "Whether a one counts as any face.",
        {"never": "Never", "always": "Always", "until_bid": "Until someone bids ones"},
    ),
    "bid_ones": Setting(
        "Bids on ones",
        "Whether ones may be bid. They can be ruled out only where they are always wild.",
        {True: "Allowed", False: "Not allowed"},
    ),
    "stair": Setting(
        "Stairs",
        "A hand of n dice that shows exactly 1 to n counts as n + 1 of any face.",
        {False: "Off", True: "On"},
    ),
    "penalty": Setting(
        "Penalty",
        "What a call of “liar” costs.",
        {
            "loser_loses_one": "The loser loses a die",
            "loser_loses_difference": "The loser loses as many dice as the bid was off by",
            "others_shed_one": "Everyone but the loser sheds a die, and running out is good",
        },
    ),
    "exact_call": Setting(
        "Spot on",
        "A call that the bid is exactly right. A wrong one costs the caller a die.",
        {
            "off": "Off",
            "others_lose_one": "If right, everyone else loses a die",
            "regain_one": "If right, the caller regains a die",
        },
    ),
    "palifico": Setting(
        "Palifico",
        "A player who first falls to one die opens a round with a fixed face and no wild ones.",
        {False: "Off", True: "On"},
    ),
    "opener": Setting(
        "Next opener",
        "Who opens the round after a call of “liar”.",
        {"loser": "The loser", "winner": "The winner", "clockwise": "The player after the caller"},
    ),
}
