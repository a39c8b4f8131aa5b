from datetime import date, datetime, timedelta, timezone

from games.templatetags.dates import local_day, local_month

NEW_YEAR_IN_SYDNEY = datetime(2027, 1, 1, 0, 30, tzinfo=timezone(timedelta(hours=11)))


def test_until_the_browser_moves_it_a_date_says_that_it_is_utc():
    assert local_day(NEW_YEAR_IN_SYDNEY) == (
        '<time datetime="2026-12-31T13:30:00+00:00" data-format="day">31 Dec 2026 (UTC)</time>'
    )
    assert 'data-format="month">December 2026 (UTC)<' in local_month(NEW_YEAR_IN_SYDNEY)


def test_a_date_with_no_time_of_day_is_not_to_be_moved():
    assert 'datetime="2026-12-31" data-format="utc"' in local_day(date(2026, 12, 31))
