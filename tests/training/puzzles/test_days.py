import sys
from datetime import date

import pytest

from config.settings import CELERY_BEAT_SCHEDULE
from games.training.puzzles import tasks
from games.training.puzzles.actions.days import missing_dates
from games.training.puzzles.models import Day
from tests.training.puzzles.solving import lay_out, solve


def test_dates_are_wanted_while_open_anywhere_and_a_day_before_today_first(at):
    Day.objects.all().delete()
    assert [day.day for day in missing_dates()] == [1, 28, 2, 3]


def test_with_nothing_to_make_the_task_is_one_query(at, django_assert_num_queries):
    lay_out(days=[2])
    with django_assert_num_queries(1):
        tasks.make_next_day()


def test_a_failure_is_logged_and_not_tried_again_for_a_minute(at, monkeypatch, caplog):
    monkeypatch.setattr(sys, "executable", "/no/such/python")
    for when, failures in (("12:00:00", 1), ("12:00:59", 1), ("12:01:01", 2)):
        at(f"03-01 {when}")
        tasks.make_next_day()
        assert caplog.text.count("could not be made") == failures


def test_a_missing_day_is_said_to_be_missing_and_not_made_by_the_request(at, client):
    Day.objects.all().delete()
    assert "still being dealt" in client.get("/daily/").text
    assert client.get("/daily/", headers={"HX-Request": "true"}).status_code == 204
    assert not Day.objects.exists()


def test_old_puzzles_are_deleted_and_their_scores_kept(at, anne, client_of):
    solve(anne)
    at("04-01 12:00")
    tasks.clean_up()
    assert Day.objects.earliest("date").date == date(2027, 3, 2)
    assert "500" in client_of(anne).get("/daily/2027-03-01/").text


@pytest.mark.slow
def test_beat_makes_todays_first(at, client):
    Day.objects.all().delete()
    assert tasks.make_next_day.name in CELERY_BEAT_SCHEDULE
    tasks.make_next_day()
    assert len(Day.objects.get(date="2027-03-01").puzzles) == 5
    assert "What is your move?" in client.get("/daily/").text
