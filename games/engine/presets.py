"""The rulesets that every site starts with, in the order that it offers them."""

from typing import NamedTuple

from games.engine.rules import Rules


class Preset(NamedTuple):
    name: str
    rules: Rules
    shake: bool = False


PRESETS = {
    "pirate": Preset("Pirate Dice", Rules(bid_order="face_first", opener="clockwise")),
    "pirate-wild": Preset(
        "Pirate Dice, wild ones",
        Rules(bid_order="face_first", wild_ones="always", opener="clockwise"),
    ),
    "pirate-sum": Preset("Pirate Dice, sum bids", Rules(bid_order="sum", opener="clockwise")),
    "snyd": Preset(
        "Snyd", Rules(dice=4, wild_ones="always", stair=True, penalty="others_shed_one"), shake=True
    ),
    "classic": Preset("Classic", Rules(wild_ones="always")),
    "dudo": Preset(
        "Dudo", Rules(bid_order="aces", wild_ones="always", exact_call="regain_one", palifico=True)
    ),
    "spot-on": Preset("Spot On", Rules(exact_call="others_lose_one")),
}
