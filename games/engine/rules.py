"""A complete, valid choice of settings."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from games.engine.errors import InvalidRules
from games.engine.reasons import Reason
from games.engine.settings import ADDED_SETTINGS, SETTINGS
from games.engine.words import either, quoted

MIN_PLAYERS = 2
MAX_PLAYERS = 8


@dataclass(frozen=True, slots=True)
class Rules:
    dice: int = 5
    faces: int = 6
    bid_order: Literal["quantity_first", "face_first", "sum", "aces"] = "quantity_first"
    wild_ones: Literal["never", "always", "until_bid"] = "never"
    bid_ones: bool = True
    stair: bool = False
    penalty: Literal["loser_loses_one", "loser_loses_difference", "others_shed_one"] = (
        "loser_loses_one"
    )
    exact_call: Literal["off", "others_lose_one", "regain_one"] = "off"
    palifico: bool = False
    opener: Literal["loser", "winner", "clockwise"] = "loser"
    aloud: bool = False

    def __post_init__(self) -> None:
        if problems := dict(self._bad_values()) or self._conflicts():
            raise InvalidRules(problems)

    @classmethod
    def from_dict(cls, settings: Mapping[str, Any]) -> "Rules":
        """Missing settings take their defaults."""
        return DEFAULT_RULES.changed(settings)

    def changed(self, settings: Mapping[str, Any]) -> "Rules":
        for key in settings:
            if key not in SETTINGS:
                problem = Reason(
                    "There is no setting %(key)s. Use %(keys)s.",
                    key=quoted(key),
                    keys=either(list(SETTINGS)),
                )
                raise InvalidRules({key: problem})
        return replace(self, **settings)

    def as_dict(self) -> dict[str, Any]:
        """As records, the API and the database have them. `from_dict` reads it back."""
        return {
            key: getattr(self, key)
            for key in SETTINGS
            if key not in ADDED_SETTINGS or getattr(self, key) != getattr(DEFAULT_RULES, key)
        }

    @property
    def shedding(self) -> bool:
        """Whether running out of dice is the aim."""
        return self.penalty == "others_shed_one"

    def _bad_values(self) -> Iterator[tuple[str, Reason]]:
        for key, setting in SETTINGS.items():
            value = getattr(self, key)
            # True == 1 in Python, but a record that says `"dice": true` is wrong.
            if type(value) is not type(next(iter(setting.choices))) or value not in setting.choices:
                allowed = either([json.dumps(choice) for choice in setting.choices])
                problem = Reason(
                    "The setting %(key)s must be %(allowed)s, not %(value)s.",
                    key=key,
                    allowed=allowed,
                    value=quoted(value),
                )
                yield key, problem

    def _conflicts(self) -> dict[str, Reason]:
        wild, found = self.wild_ones == "always", {}
        if self.stair and not wild:
            found["stair"] = Reason("Stairs need ones to be always wild.")
        elif self.stair and self.dice > self.faces:
            found["stair"] = Reason("Stairs need at least as many faces as dice.")
        elif self.stair and self.palifico:
            found["stair"] = Reason("Stairs do not go with palifico, in which ones are not wild.")
        if self.bid_order == "aces" and not (wild and self.bid_ones):
            found["bid_order"] = Reason(
                "Aces bidding needs ones to be always wild, and bids on ones."
            )
        if not self.bid_ones and not wild:
            found["bid_ones"] = Reason(
                "Bids on ones can be ruled out only if ones are always wild."
            )
        if self.palifico and not wild:
            found["palifico"] = Reason("Palifico needs ones to be always wild.")
        if self.shedding and (self.exact_call != "off" or self.palifico):
            found["penalty"] = Reason("Shedding dice goes with neither spot-on calls nor palifico.")
        return found


DEFAULT_RULES = Rules()
