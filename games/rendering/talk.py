"""Table talk: which bot speaks, and what it says.

It is worked out from a spectator's view and is never stored, so it can give nothing away.
`static/js/table/talk.js` shows it, once any call has been told.
"""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from django.utils.translation import gettext

from games.engine import Table, View
from games.engine.state import winners
from games.rendering.narrator.verdicts import Verdict
from games.rendering.regions import Region
from games.rendering.table.blanks import blanks
from games.rendering.table.seats import cups_are_up, resting_mood
from games.rendering.voices import VOICES, Voice

NO_BOTS = blanks("table_talk")
ROUNDS_APART = 3  # Between quips on a round, however many bots there are.
GREETED_BY_BID = 3  # A page that opens after so many bids has missed the greeting.


class Quip(NamedTuple):
    seat: int
    lines: Sequence[str]  # It says one of these.
    announced: bool = False  # To a screen reader, which has enough to say during a game.


def greeting(level: str) -> str:
    return gettext(VOICES[level].greetings[0])


def talk_regions(table: Table | None, view: View | None) -> dict[str, Region]:
    """`view` is a spectator's. The table is asked only which bots sit where."""
    seated = enumerate(table.controllers if table else ())
    voices = {seat: VOICES[who.bot] for seat, who in seated if who.bot and who.user_id is None}
    if not (table and view and voices):
        return NO_BOTS
    # The game's id varies the talk from game to game, and has nothing to do with its dice.
    calls = view["last_reveal"]["round"] if view["last_reveal"] else 0
    count = crc32(view["id"].encode()) + calls
    context = {}
    if quip := _quip(view, voices, count, hurried=table.skipping):
        context = {
            "key": f"{view['id']}.{'over' if view['phase'] == 'over' else calls}",
            "seat": quip.seat,
            "line": quip.lines[count // ROUNDS_APART % len(quip.lines)],
            "announced": quip.announced,
        }
    return {"table_talk": Region("table/regions/talk.html", context)}


def _quip(view: View, voices: dict[int, Voice], count: int, *, hurried: bool) -> Quip | None:
    verdict = Verdict.of(view) if cups_are_up(view) else None
    involved = [seat for seat in voices if verdict and verdict.mood(seat)]
    if view["phase"] == "over":
        return _last_word(view, voices, involved)
    if hurried:
        return None
    if not view["last_reveal"]:
        return _greeting(view, voices, count)
    if out := [seat for seat in involved if resting_mood(view, view["seats"][seat]) == "out"]:
        return Quip(out[0], voices[out[0]].game_lost)
    if not (verdict and involved) or count % ROUNDS_APART:
        return None
    seat = involved[count // ROUNDS_APART % len(involved)]
    voice = voices[seat]
    return Quip(seat, voice.round_lost if verdict.mood(seat) == "caught" else voice.round_won)


def _greeting(view: View, voices: dict[int, Voice], count: int) -> Quip | None:
    if not view["round"] or len(view["round"]["bids"]) >= GREETED_BY_BID:
        return None
    seat = list(voices)[count % len(voices)]
    return Quip(seat, voices[seat].greetings, announced=True)


def _last_word(view: View, voices: dict[int, Voice], involved: list[int]) -> Quip | None:
    """A winner's, or else that of a bot that lost the game on its last call."""
    if view["status"] == "aborted":
        return None
    for seat in winners([seat["place"] for seat in view["seats"]]):
        if seat in voices:
            return Quip(seat, voices[seat].game_won, announced=True)
    for seat in involved:
        if resting_mood(view, view["seats"][seat]) == "out":
            return Quip(seat, voices[seat].game_lost, announced=True)
    return None
