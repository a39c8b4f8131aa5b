"""Kills or freezes part of a site in the middle of its games, and audits what happened."""

import json
import threading
import time
from dataclasses import dataclass, replace

import httpx

from tests.faults.contest import Contest, new_tokens
from tests.faults.contest_audit import Harm, audit_contest
from tests.faults.crowd import fact_of
from tests.faults.traps import set_trap
from tests.harness.processes import wait_until

TURN_SECONDS = 8
OUTAGE_SECONDS = TURN_SECONDS + 2
PACE = {"BOT_SECONDS": 0.1, "REVEAL_SECONDS": 0.2, "RATE_LIMITS": "off"}
CONTEST = {"table_size": 3, "rules": {"dice": 1}, "turn_seconds": 60, "break_seconds": 0}

PRODUCTION_FAULTS = {
    "one web process": lambda site: site.webs[:1],
    "every web process": lambda site: site.webs,
    "the workers": lambda site: [*site.workers, site.bots],
    "beat": lambda site: site.beats,
    "Redis": lambda site: [site.redis],
    "Postgres": lambda site: [site.postgres],
}


@dataclass
class Outcome:
    games: int
    interrupted: int  # Games that were running at the fault.
    acknowledged: int
    during_outage: int
    recovery_seconds: (
        float  # From the restart, or the freeze, until every running game had moved again.
    )
    lost: set  # Acknowledged, and not in the log.
    uninvited: set  # In the log as a player's, who never sent it.
    timeouts: int
    unfinished: int


@dataclass
class ContestOutcome:
    games: int
    caught: bool  # The round change was inside its transaction as the kill was sent.
    rolled_back: bool  # The kill ended that transaction, so the work had to be done again.
    harm: Harm


def drill(site, crowd, victims, stage, *, entrants, rounds):
    """One outage, of ordinary games and of a tournament that is at this stage of a round change."""
    urls, trap = [web.url for web in site.webs], set_trap(site, stage)
    tokens, pace = new_tokens(site, 1 + entrants), {"think_seconds": 0, "poll_seconds": 0.5}
    with Contest(urls, tokens, rounds=rounds, **pace, **CONTEST) as contest:
        # If they can, the games begin last, so that the kill finds them all in their first round.
        players = begin(site, crowd, urls) if trap.stops_every_write else None
        threading.Thread(target=contest.start, daemon=True).start()
        wait_until(trap.caught, f"the tournament's {stage}")
        players = players or begin(site, crowd, urls)
        caught = bool(trap.caught())
        for victim in victims:
            victim.kill()
        trap.release()
        outcome = sit_out_outage(site, players, victims)
        contest.see_out(300)
    witness = contest.witness()
    games, harm = len(set().union(*witness.results.values())), audit_contest(site, witness)
    return outcome, ContestOutcome(games, caught, trap.rolled_back(), harm)


def sit_out_outage(site, players, victims):
    interrupted = len({player.game for player in players if not player.done})
    time.sleep(1)  # For what was already on its way.
    before = len(facts(players, "acknowledged"))
    time.sleep(OUTAGE_SECONDS - 1)
    during_outage = len(facts(players, "acknowledged")) - before

    for victim in victims:
        victim.launch()
    for victim in victims:
        victim.wait_until_ready()
    return see_out(site, players, interrupted, during_outage)


def freeze_drill(site, crowd, caddy):
    """Freezes the web process with the most sockets, until every game has gone on without it."""
    players = begin(site, crowd, [caddy.url])
    victim = max(site.webs, key=lambda web: len(web.family()[0].net_connections()))
    victim.freeze()
    try:
        interrupted = len({player.game for player in players if not player.done})
        time.sleep(1)  # For what was already on its way.
        before = len(facts(players, "acknowledged"))
        outcome = see_out(site, players, interrupted, during_outage=None)
        for _ in range(20):  # Caddy must still be keeping newcomers away from it.
            httpx.get(f"{caddy.url}/healthz/process", timeout=30).raise_for_status()
    finally:
        victim.thaw()
    return replace(outcome, during_outage=outcome.acknowledged - before)


def begin(site, crowd, urls):
    # Otherwise the last drill's dead processes would still be holding the clocks.
    site.shell("Pulse.objects.exclude(name=Pulse.SWEEP).delete()")
    players = crowd.start_games(urls)
    wait_until(lambda: all(player.acknowledged for player in players), "every table's first bid")
    return players


def see_out(site, players, interrupted, during_outage):
    restarted, known = time.monotonic(), {player: len(player.acknowledged) for player in players}
    wait_until(lambda: all(p.done or len(p.acknowledged) > known[p] for p in players), "play", 120)
    recovery = time.monotonic() - restarted
    wait_until(lambda: all(player.done for player in players), "every game to end", 300)

    games = {player.game for player in players}
    logged, statuses = audit(site, games)
    return Outcome(
        games=len(games),
        interrupted=interrupted,
        acknowledged=len(facts(players, "acknowledged")),
        during_outage=during_outage,
        recovery_seconds=recovery,
        lost=facts(players, "acknowledged") - logged.keys(),
        uninvited={f for f, by in logged.items() if by == "player"} - facts(players, "sent"),
        timeouts=sum(by == "clock" for by in logged.values()),
        unfinished=sum(status != "finished" for status in statuses),
    )


def facts(players, kind):
    return {(player.game, *fact) for player in players for fact in getattr(player, kind).copy()}


def audit(site, games):
    """Checks that each log replays to its stored state. Gives who made each logged move."""
    stored = site.shell(f"""
        import json
        from tests.playing import Playing
        stored = dict()
        for game in map(Playing, {games!r}):
            game.assert_log_gives_state()
            stored[game.id] = game.game.status, game.log
        print(json.dumps(stored))
    """)
    logged, statuses = {}, []
    for game, (status, log) in json.loads(stored).items():
        statuses.append(status)
        round_number = place = 0
        for entry in log:
            if entry["type"] == "roll":
                round_number, place = round_number + 1, 0
                if entry.get("by") == "clock":
                    logged[game, round_number] = "clock"
            else:
                logged[game, *fact_of(round_number, place, entry["seat"], entry)] = entry["by"]
                place += 1
    return logged, statuses
