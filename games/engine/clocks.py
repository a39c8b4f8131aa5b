"""All that differs between one way of timing turns and another."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Clock:
    timed: bool  # Whether a person's turn has a deadline.
    shortest: int = 0  # The seconds for a turn that a host may choose.
    longest: int = 0
    late_seconds: int = 0  # The most that someone gets whose last turn ran out.
    timeouts_to_forfeit: int = 0  # In a row.


LIVE = Clock(timed=True, shortest=5, longest=600, late_seconds=10, timeouts_to_forfeit=3)
NO_CLOCK = Clock(timed=False)
