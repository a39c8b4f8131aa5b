"""The short form of the fault suite. `python -m tests.faults` is the long one."""

import pytest

from tests.faults.crowd import Crowd
from tests.faults.drill import PACE, PRODUCTION_FAULTS, TURN_SECONDS, drill, freeze_drill
from tests.harness.caddy import Caddy
from tests.harness.sites import ProductionSite, Site

TABLES = 3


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


@pytest.mark.parametrize("fault", PRODUCTION_FAULTS)
def test_games_survive_the_death_of(busy_site, fault):
    site, crowd = busy_site
    outcome = drill(site, crowd, PRODUCTION_FAULTS[fault](site))
    assert_unharmed(outcome)
    if fault in ("one web process", "Redis", "beat"):
        assert outcome.during_outage


@pytest.mark.skipif(not Caddy.program, reason="Caddy is not installed")
def test_games_go_on_behind_caddy_while_one_web_process_is_frozen(busy_site):
    site, crowd = busy_site
    with Caddy(site) as caddy:
        assert_unharmed(freeze_drill(site, crowd, caddy))


def test_games_survive_the_death_of_the_embedded_serve():
    with Site(**PACE) as site:
        assert_unharmed(drill(site, Crowd(site, TABLES, TURN_SECONDS), [site.web]))
        site.assert_no_traceback()
