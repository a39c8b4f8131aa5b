from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest

from games.training.puzzles.actions.daily import DateClosed
from games.training.puzzles.actions.streaks import follow_traveller
from games.training.puzzles.dates import DAY, EARLIEST, date_in, end_of
from games.training.puzzles.selectors import calendar_of, streak_of
from tests.training.puzzles.solving import BEST, WORST, solve

TOKYO, LOS_ANGELES = "Asia/Tokyo", "America/Los_Angeles"


def test_days_in_a_row_count_whatever_the_score_and_the_best_run_is_kept(at, anne):
    for day in (1, 2, 3):
        at(f"03-0{day} 12:00")
        solve(anne, choices=WORST)
    at("03-04 23:59")
    assert streak_of(anne.pk) == (3, 3)
    at("03-05 00:00")
    assert streak_of(anne.pk) == (0, 3)
    solve(anne)
    assert streak_of(anne.pk) == (1, 3)


def test_a_day_left_unfinished_breaks_it(at, anne):
    solve(anne)
    at("03-02 12:00")
    solve(anne, choices=BEST[:4])
    at("03-03 12:00")
    solve(anne)
    assert streak_of(anne.pk) == (1, 1)


def test_it_goes_by_the_players_own_dates(at, anne):
    at("03-01 00:05", "+09:00")
    solve(anne, TOKYO)
    at("03-02 23:55", "+09:00")  # Two dates later in UTC.
    solve(anne, TOKYO)
    at("03-03 00:05", "+09:00")  # The same date in UTC.
    solve(anne, TOKYO)
    assert streak_of(anne.pk) == (3, 3)


def test_puzzles_begun_before_midnight_count_for_their_own_date(at, anne):
    solve(anne)
    at("03-02 23:58")
    begun = solve(anne, choices=BEST[:2])
    at("03-03 01:59")
    assert (calendar_of(anne.pk, UTC).in_hand, streak_of(anne.pk).current) == (begun.date, 1)
    solve(anne, choices=BEST[2:], day=begun.date, start=3)
    solve(anne)
    assert streak_of(anne.pk) == (3, 3)


def test_two_hours_after_midnight_they_are_closed_and_another_zone_mends_nothing(at, anne):
    solve(anne)
    at("03-02 23:58")
    begun = solve(anne, choices=BEST[:2])
    at("03-03 02:00")
    with pytest.raises(DateClosed):
        solve(anne, choices=BEST[2:], day=begun.date, start=3)
    solve(anne, LOS_ANGELES, BEST[2:], day=begun.date, start=3)
    assert streak_of(anne.pk) == (1, 1)


def test_moving_west_does_not_mend_a_broken_streak(at, anne):
    solve(anne)
    at("03-03 00:01")
    follow_traveller(anne, ZoneInfo(LOS_ANGELES))
    assert streak_of(anne.pk).current == 0
    assert solve(anne, LOS_ANGELES).date == date(2027, 3, 2)
    assert streak_of(anne.pk) == (1, 1)


def test_a_live_streak_follows_a_traveller_west(at, anne):
    solve(anne, TOKYO)
    at("03-02 03:00")
    follow_traveller(anne, ZoneInfo(LOS_ANGELES))
    at("03-02 23:00", "-08:00")
    solve(anne, LOS_ANGELES)
    assert streak_of(anne.pk) == (2, 2)


def test_a_date_lost_by_flying_east_breaks_nothing(at, anne):
    at("03-01 20:00", "-08:00")
    solve(anne, LOS_ANGELES)
    at("03-03 08:00", "+09:00")
    follow_traveller(anne, ZoneInfo(TOKYO))
    assert solve(anne, TOKYO).date == date(2027, 3, 3)
    assert streak_of(anne.pk) == (2, 2)


def test_an_earlier_date_does_not_open_again(at, anne):
    at("03-02 08:00", "+09:00")
    solve(anne, TOKYO)
    with pytest.raises(DateClosed):
        solve(anne, LOS_ANGELES)


def test_no_zone_opens_a_date_that_has_begun_nowhere(at, anne):
    at("03-01 09:59")
    now = calendar_of(None, UTC).now
    assert max(date_in(ZoneInfo(zone), now) for zone in available_timezones()) == now.date()
    assert date_in(EARLIEST, now) == now.date()
    with pytest.raises(DateClosed):
        solve(anne, "Pacific/Kiritimati", day=now.date() + DAY)
    at("03-01 10:00")
    assert solve(anne, "Pacific/Kiritimati").date == date(2027, 3, 2)


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/London", "2026-03-29", 23),
        ("Europe/London", "2025-10-26", 25),
        ("America/Santiago", "2025-09-07", 23),  # It has no midnight to begin at.
        ("America/Havana", "2025-11-02", 25),  # It has two.
    ],
)
def test_a_day_ends_when_the_local_date_changes(zone, day, hours):
    zone, day = ZoneInfo(zone), datetime.fromisoformat(day).date()
    start, end, tick = end_of(day - DAY, zone), end_of(day, zone), timedelta(seconds=1)
    assert end - start == timedelta(hours=hours)
    dates = [date_in(zone, moment) for moment in (start - tick, start, end - tick, end)]
    assert dates == [day - DAY, day, day, day + DAY]
