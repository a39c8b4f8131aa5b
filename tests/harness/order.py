"""Runs the files that need the shared site last, since it takes 5% of a core even while idle."""

import pytest

NEEDS_THE_SITE = {"shared_site", "shared_browser"}


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    late = {item.path for item in items if NEEDS_THE_SITE.intersection(item.fixturenames)}
    items.sort(key=lambda item: item.path in late)
