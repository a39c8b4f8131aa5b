"""A game at one version, with enough to build anyone's view of it and no more."""

from dataclasses import dataclass, fields
from typing import Any

from games.engine import Occasion, Player, Rules, State, View, view
from games.engine.packing import pack, unpack


@dataclass(frozen=True, slots=True)
class Snapshot:
    lobby_id: int | None
    user_ids: tuple[int | None, ...]
    state: State
    occasion: Occasion

    @property
    def id(self) -> str:
        return self.occasion.id

    @property
    def version(self) -> int:
        return self.occasion.version

    def seat_of(self, user_id: int | None) -> int | None:
        return self.user_ids.index(user_id) if user_id and user_id in self.user_ids else None

    def view_for(self, user_id: int | None) -> View:
        return view(self.state, self.seat_of(user_id), self.occasion)

    def as_dict(self) -> dict[str, Any]:
        players = [list(_shallow(player).values()) for player in self.occasion.players]
        return {
            "lobby_id": self.lobby_id,
            "user_ids": self.user_ids,
            "rules": self.state.rules.as_dict(),
            "state": pack(self.state),
            "occasion": _shallow(self.occasion) | {"players": players},
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Snapshot":
        players = [Player(*values) for values in data["occasion"]["players"]]
        return cls(
            data["lobby_id"],
            tuple(data["user_ids"]),
            unpack(Rules(**data["rules"]), data["state"]),
            Occasion(**(data["occasion"] | {"players": players})),
        )


def _shallow(value: Player | Occasion) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value)}
