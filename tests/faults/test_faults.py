"""The short form of the fault suite. `python -m tests.faults` is the long one."""

import pytest

from tests.faults.contest_audit import Harm
from tests.faults.crowd import Crowd
from tests.faults.drill import PACE, PRODUCTION_FAULTS, TURN_SECONDS, drill, freeze_drill
from tests.harness.caddy import Caddy
from tests.harness.sites import ProductionSite, Site

TABLES = 3
CONTEST = {"entrants": 5, "rounds": 2}
# The stage of a round change at which each part is killed, and whether that part is doing the work.
STAGES = {
    "one web process": ("dealing", False),
    "every web process": ("starting", True),
    "the workers": ("dealing", True),
    "beat": ("scoring", False),
    "Redis": ("dealing", False),
    "Postgres": ("scoring", True),
}


@pytest.fixture(scope="module")
def busy_site():
    if not ProductionSite.installed():
        pytest.skip("Postgres or Redis is not installed")
    with ProductionSite(webs=2, one_port=True, **PACE) as site:
        yield site, Crowd(site, TABLES, TURN_SECONDS)


def assert_unharmed(outcome):
    assert outcome.interrupted
    assert outcome.lost == outcome.uninvited == set()
    assert outcome.timeouts == outcome.unfinished == 0


def assert_contest_unharmed(contest, *, rolled_back):
    assert contest.caught
    assert contest.rolled_back == rolled_back
    assert contest.harm == Harm()


@pytest.mark.parametrize("fault", PRODUCTION_FAULTS)
def test_games_and_a_round_change_survive_the_death_of(busy_site, fault):
    site, crowd = busy_site
    stage, does_the_work = STAGES[fault]
    outcome, contest = drill(site, crowd, PRODUCTION_FAULTS[fault](site), stage, **CONTEST)
    assert_unharmed(outcome)
    assert_contest_unharmed(contest, rolled_back=does_the_work)
    if fault in ("one web process", "Redis", "beat"):
        assert outcome.during_outage


@pytest.mark.skipif(not Caddy.program, reason="Caddy is not installed")
def test_games_go_on_behind_caddy_while_one_web_process_is_frozen(busy_site):
    site, crowd = busy_site
    with Caddy(site) as caddy:
        assert_unharmed(freeze_drill(site, crowd, caddy))


def test_games_and_a_round_change_survive_the_death_of_the_embedded_serve():
    with Site(**PACE) as site:
        crowd = Crowd(site, TABLES, TURN_SECONDS)
        outcome, contest = drill(site, crowd, [site.web], "dealing", **CONTEST)
        assert_unharmed(outcome)
        assert_contest_unharmed(contest, rolled_back=True)
        site.assert_no_traceback()
