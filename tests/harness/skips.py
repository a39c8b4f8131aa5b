"""Says what a run left out for want of a program, and with --no-skips makes that a failure."""

import pytest

from tests.harness.services import Postgres


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that is skipped")


def forbid_skip(report, config):
    if report.skipped and config.getoption("--no-skips") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"{report.longrepr[2]}, and --no-skips was given."
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    return forbid_skip((yield), item.config)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report(collector):
    return forbid_skip((yield), collector.config)


def pytest_terminal_summary(terminalreporter):
    if not Postgres.installed():
        terminalreporter.line("Postgres is not installed, so tests ran on SQLite.", yellow=True)
