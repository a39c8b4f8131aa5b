"""All that differs between one way of timing turns and another."""

from dataclasses import dataclass

HOUR = 3600
DAY = 24 * HOUR


@dataclass(frozen=True)
class Clock:
    timed: bool  # Whether a person's turn has a deadline.
    shortest: int = 0  # The seconds for a turn that a host may choose.
    longest: int = 0
    late_seconds: int = 0  # The most that someone gets whose last turn ran out.
    timeouts_to_forfeit: int = 0  # In a row.
    # Its players are not there together. So nobody waits for a reveal or a shake, nobody pauses,
    # and being away from the table costs nothing.
    slow: bool = False

    def allows(self, turn_seconds: int) -> bool:
        return self.shortest <= turn_seconds <= self.longest


LIVE = Clock(timed=True, shortest=5, longest=600, late_seconds=10, timeouts_to_forfeit=3)
SLOW = Clock(
    timed=True,
    shortest=12 * HOUR,
    longest=3 * DAY,
    late_seconds=3 * DAY,
    timeouts_to_forfeit=2,
    slow=True,
)
NO_CLOCK = Clock(timed=False)

USUAL_SLOW_SECONDS = (12 * HOUR, DAY, 2 * DAY, 3 * DAY)  # What a form offers.
