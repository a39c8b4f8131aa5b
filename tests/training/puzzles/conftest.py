from datetime import datetime

import pytest

from tests.training.puzzles.solving import lay_out


@pytest.fixture
def at(db, time_machine):
    """Stops the clock at a time in 2027, as in `at("03-01 12:00")`, in UTC or with an offset."""

    def at(when, offset="+00:00"):
        time_machine.move_to(datetime.fromisoformat(f"2027-{when}{offset}"), tick=False)
        lay_out()

    at("03-01 12:00")
    return at


@pytest.fixture
def anne(person):
    return person("anne")
