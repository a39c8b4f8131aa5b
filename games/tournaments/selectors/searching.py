"""Finding one name, or one table, among hundreds."""

import unicodedata

from games.tournaments.selectors.board import HeatRow, Player

LONGEST = 40


class Search:
    """A part of a name, in any case and with or without accents, or else a table's number."""

    def __init__(self, typed: str) -> None:
        self.typed = " ".join(typed.split())[:LONGEST]
        self._sought = _plain(self.typed)

    def finds(self, player: Player, heat: HeatRow | None = None) -> bool:
        name = _plain(player.name)
        if self._sought.isdecimal():  # Table 2 is not every name with a 2 in it.
            return name == self._sought or (heat is not None and heat.number == int(self._sought))
        return self._sought in name


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
