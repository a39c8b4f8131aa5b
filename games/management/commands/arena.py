import json
import secrets
import sys
from contextlib import redirect_stdout
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.arena.errors import ArenaError
from games.arena.house_rules import read_rules
from games.arena.matches import Match
from games.arena.players import find_entrant
from games.arena.scores import Score, tally
from games.bots import LEVELS
from games.engine import MIN_PLAYERS, PRESETS

INTERRUPTED = 130


class Command(BaseCommand):
    help = "Plays bots against each other, rotating the seats. It needs no database."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "players",
            nargs="+",
            metavar="PLAYER",
            help=f"two to eight of {', '.join(LEVELS)}, coach or module:function. "
            "To call out of turn too, name a second function: module:play+interrupt",
        )
        parser.add_argument(
            "--ruleset",
            default="pirate",
            metavar="SLUG",
            help=f"{', '.join(PRESETS)} (default: %(default)s)",
        )
        parser.add_argument(
            "--set",
            action="append",
            default=[],
            metavar="KEY=VALUE",
            help="change a setting, such as dice=3; may be repeated",
        )
        parser.add_argument(
            "--games", type=int, default=1000, metavar="N", help="default: %(default)s"
        )
        parser.add_argument("--seed", type=int, metavar="N", help="repeats a match exactly")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        seed = secrets.randbelow(10**6) if options["seed"] is None else options["seed"]
        try:
            # Whatever a player prints must not end up in the result.
            with redirect_stdout(sys.stderr):
                rules = read_rules(options["ruleset"], options["set"])
                entrants = [find_entrant(name) for name in options["players"]]
                match = Match(entrants, rules, options["games"], seed)
                self.warn_of_those_who_cannot_interrupt(match)
                with tqdm(match, unit=" games", leave=False, disable=None) as games:
                    scores = tally(games)
        except ArenaError as problem:
            raise CommandError(problem) from problem
        except KeyboardInterrupt:
            raise CommandError("Stopped before the last game.", returncode=INTERRUPTED) from None
        self.stdout.write((as_json if options["json"] else as_table)(match, scores))

    def warn_of_those_who_cannot_interrupt(self, match: Match) -> None:
        if match.rules.interruptible and len(match.entrants) > MIN_PLAYERS:
            for name in dict.fromkeys(e.name for e in match.entrants if not e.interrupt):
                self.stderr.write(
                    f"These rules have calls out of turn, and {name} will make none. "
                    f"To make them, name a second function, as in {name}+interrupt.",
                    self.style.WARNING,
                )


def as_json(match: Match, scores: list[Score]) -> str:
    players = [
        {
            "name": entrant.name,
            "wins": int(wins) if (wins := score.wins.count).is_integer() else wins,
            "interval": [round(end, 4) for end in score.wins.interval],
            "liar": score.buys.count,
        }
        for entrant, score in zip(match.entrants, scores, strict=True)
    ]
    return json.dumps(
        {
            "games": match.games,
            "players": players,
            "seed": match.seed,
            "rules": match.rules.as_dict(),
        }
    )


def as_table(match: Match, scores: list[Score]) -> str:
    headings = ["Player", "Wins", "Share (95% interval)"]
    if match.rules.shedding or match.rules.for_marks:
        headings.append("The liar" if match.rules.shedding else "Buys")
    rows = [headings]
    for entrant, score in zip(match.entrants, scores, strict=True):
        wins = f"{score.wins.count:,.1f}".removesuffix(".0")
        rows.append([entrant.name, wins, str(score.wins), str(score.buys)])
    columns = zip(*rows, strict=False)
    widths = [max(map(len, column)) for column in columns]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    games = f"{match.games:,} game{'s' * (match.games > 1)}"
    return "\n".join([f"{games}, seed {match.seed}", *lines])
