from importlib.util import find_spec

from hypothesis import settings

pytest_plugins = ["tests.harness.fixtures", "tests.harness.browsers"]
if find_spec("tests.fixtures"):
    pytest_plugins.append("tests.fixtures")

settings.register_profile("repeatable", derandomize=True, deadline=None)
settings.load_profile("repeatable")
