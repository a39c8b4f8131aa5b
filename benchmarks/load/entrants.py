"""A tournament's programs, run in a process of their own so that they hold up no other player."""

import time
from collections import Counter
from typing import NamedTuple

from tests.faults.contest import Client, Contest, Witness

POLL_SECONDS = 1.5
GATHERING_SECONDS = 3


class Held(NamedTuple):
    witness: Witness
    started_at: float
    read_at: dict[int, float]  # By round, when its last table was first read.
    seated_at: dict[int, float]  # By round, when every program had read its own.
    moves: int
    failures: Counter


class TimedContest(Contest):
    """Whoever first hears of a round reads its last table at once, as that table's last player."""

    def __init__(self, url, tokens, **plan):
        super().__init__([url], tokens, poll_seconds=POLL_SECONDS, **plan)
        self.tokens = tokens
        self.first_answers, self.read_at = {}, {}

    def note(self, tournament):
        super().note(tournament)
        number = tournament["round"]
        if number and self.first_answers.setdefault(number, tournament) is tournament:
            table = tournament["tables"][-1]
            reader = Client(self.urls, self.tokens[table["players"][-1]])
            while not (view := reader.call(f"/games/{table['game']}")):
                pass
            assert table["round"] == number
            assert view["you"]["hand"]
            self.read_at[number] = time.time()

    def seated_at(self, number):
        """When the last of all the programs had found its table in that round."""
        games = {t["game"] for t in self.first_answers[number]["tables"] if t["round"] == number}
        return max(at for p in self.programs for game, at in p.seated_at.items() if game in games)


def hold(url, tokens, plan):
    """From the first entry to the last result. Returns what the programs saw, and when."""
    with TimedContest(url, tokens, **plan) as contest:
        time.sleep(GATHERING_SECONDS)
        started_at = time.time()
        contest.start()
        contest.see_out(seconds=60 * plan["round_minutes"] * plan["rounds"])
    return Held(
        witness=contest.witness(),
        started_at=started_at,
        read_at=contest.read_at,
        seated_at={number: contest.seated_at(number) for number in contest.read_at},
        moves=sum(program.moves for program in contest.programs),
        failures=sum((program.client.failures for program in contest.programs), Counter()),
    )
