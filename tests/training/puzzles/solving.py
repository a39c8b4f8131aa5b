"""Stored puzzles, and people who answer them. A real site's shell imports this too."""

from dataclasses import replace
from datetime import UTC
from zoneinfo import ZoneInfo

from django.utils import timezone

from games.review.puzzles import Puzzle
from games.training.puzzles.actions.daily import answer_daily
from games.training.puzzles.dates import DAY, date_in
from games.training.puzzles.making import renamed
from games.training.puzzles.models import Day, Retry, code_of
from tests.review.puzzles.days import a_day

PUZZLES = a_day()
BEST = [code_of(puzzle.best) for puzzle in PUZZLES]
WORST = [code_of(min(puzzle.offers, key=lambda offer: offer.worth)) for puzzle in PUZZLES]


def lay_out(puzzles=PUZZLES, days=range(-1, 2)):
    """The same five on each date, counting from today in UTC."""
    packed = [puzzle.as_dict() for puzzle in puzzles]
    dated = [Day(date=timezone.localdate() + day * DAY, packed=packed) for day in days]
    Day.objects.bulk_create(dated, ignore_conflicts=True)


def solve(user, zone="UTC", choices=BEST, *, day=None, start=1):
    zone = ZoneInfo(zone)
    day = day or date_in(zone, timezone.now())
    for number, choice in enumerate(choices, start):
        attempt = answer_daily(user, zone, day, number, choice)
    return attempt


def all_called(name, puzzle):
    return Puzzle.from_dict(renamed(puzzle.as_dict(), dict.fromkeys(puzzle.names, name)))


def a_day_played(*users, names="Ned"):
    """Gives the values of the routes' parameters."""
    lay_out([all_called(names, puzzle) for puzzle in PUZZLES])
    for user in users:
        solve(user)
    return {"day": date_in(UTC, timezone.now()), "number": 1}


def add_retry(seat):
    """One puzzle, whatever the game was like. Its players are those of the first two seats."""
    duel = next(puzzle for puzzle in PUZZLES if len(puzzle.names) == 2)
    blanks = {name: f"<seat {number}>" for number, name in enumerate(duel.names)}
    packed = renamed(replace(duel, move=1, played=0).as_dict(), blanks)
    Retry.objects.create(seat=seat, packed=[packed])
