from hypothesis import settings

pytest_plugins = [
    "tests.harness.browsers",
    "tests.harness.fixtures",
    "tests.harness.notices",
    "tests.harness.order",
    "tests.harness.quick",
    "tests.harness.skips",
    "tests.harness.webdrivers",
    "tests.fixtures",
]

settings.register_profile("repeatable", derandomize=True, deadline=None)
settings.load_profile("repeatable")
