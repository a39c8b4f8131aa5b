"""The test database, and sites that tests share."""

from contextlib import contextmanager

import pytest
from django.db import connection

from tests.harness.services import Postgres
from tests.harness.sites import ProductionSite, Site

# Bots answer at once, and a reveal holds until everyone taps Ready.
UNHURRIED = {"BOT_SECONDS": 0, "RATE_LIMITS": "off", "REVEAL_SECONDS": 300}


@pytest.fixture(scope="session")
def postgres():
    """A Postgres that is never killed, and so need not wait for the disk."""
    if not Postgres.installed():
        pytest.skip("Postgres is not installed")
    # Autovacuum comes at no set time, and can free room on a disk that a test has filled.
    with Postgres(fsync="off", full_page_writes="off", autovacuum="off") as server:
        yield server


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    if connection.vendor == "postgresql":
        connection.close_pool()
        connection.settings_dict["PORT"] = request.getfixturevalue("postgres").port


@pytest.fixture(scope="session")
def shared_site():
    with Site(**UNHURRIED) as site:
        yield site


@pytest.fixture(scope="module")
def shared_production_site():
    if not ProductionSite.installed():
        pytest.skip("Postgres or Redis is not installed")
    with ProductionSite(webs=2, **UNHURRIED) as site:
        yield site


@pytest.fixture
def site(shared_site):
    with watching(shared_site):
        yield shared_site


@pytest.fixture
def production_site(shared_production_site):
    with watching(shared_production_site):
        yield shared_production_site


@contextmanager
def watching(site):
    """Show what the site logs during a test if the test fails, and fail it on a traceback."""
    seen = {process: len(process.log) for process in site.processes}
    yield
    log = "".join(process.log[start:] for process, start in seen.items())
    print(log, end="")
    assert "Traceback" not in log, log
