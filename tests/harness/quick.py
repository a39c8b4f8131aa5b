"""Marks as `slow` every test that needs a real site or a browser, for `scripts/test --quick`.

A test is slow if it uses a shared site or the browser, or if its module imports a class that
starts a server. Mark any other slow test by hand.
"""

import pytest

from tests.harness.compose import ComposeSite
from tests.harness.processes import Process
from tests.harness.sites import Site

SLOW_FIXTURES = {"shared_browser", "shared_production_site", "shared_site", "shared_strict_site"}
SERVERS = (ComposeSite, Process, Site)


def imports_a_server(module):
    classes = (value for value in vars(module).values() if isinstance(value, type))
    return any(issubclass(value, SERVERS) for value in classes)


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses.
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames) or imports_a_server(item.module):
            item.add_marker(pytest.mark.slow)
