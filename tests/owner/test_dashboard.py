import re
from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from config.celery import app
from games.actions import chat, matchmaking
from games.models import Game, Member, Pulse
from games.owner.chart import DaysChart
from games.owner.models import Day, Wait
from games.owner.selectors.activity import people_at_tables, queue_now, recent_waits
from games.owner.selectors.days import recent_days
from games.owner.tasks import update_figures
from tests.playing import Playing

NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(NOON, tick=False)
    return time_machine


def headings(client):
    return re.findall(r'class="figure\b[^>]*>\s*<h2[^>]*>(.*?)<', client.get("/admin/").text)


def test_people_now_are_those_with_a_page_open_each_once(gather, pass_phone, person, clock):
    gather("gone")
    clock.shift(60)
    gather("anne", "jack", "program", bots=["bosun"])
    Member.objects.filter(user=person("program")).update(program=True)
    gather("mary", "anne")
    pass_phone("Ned", "Will")
    assert people_at_tables() == 5


def test_days_count_games_by_their_start_and_each_person_once(sit_down, pass_phone):
    midnight = NOON.replace(hour=0)
    for game, began in (
        (sit_down("anne", "jack"), midnight - timedelta(microseconds=1)),
        (sit_down("anne", bots=["bosun"]), midnight - timedelta(days=1)),
        (pass_phone("Ned", "Will", "Mary"), midnight),
        (sit_down("mary", "ned"), midnight - timedelta(days=29)),
        (sit_down("will", "tom"), midnight - timedelta(days=29, seconds=1)),
    ):
        Game.objects.filter(pk=game.id).update(started_at=began)
    update_figures()
    days = recent_days()
    assert len(days) == 30
    assert [(str(day), day.games, day.players) for day in days if day.games] == [
        ("2026-02-09", 1, 2),
        ("2026-03-09", 2, 2),
        ("2026-03-10", 1, 3),
    ]


def test_a_past_day_is_counted_once_and_on_a_schedule(db, django_assert_num_queries):
    assert update_figures.name in app.conf.beat_schedule
    update_figures()
    with django_assert_num_queries(2):
        update_figures()


def test_bars_keep_their_columns_when_days_are_missing():
    days = [Day(date(2026, 2, 9), 70, 20), Day(date(2026, 3, 10), 0, 40)]
    chart = DaysChart(days)
    assert (chart.scale, chart.complete) == ((80, 40, 0), False)
    assert [bars[1:] for bars in chart.bars] == [(0, 25, 87.5), (29, 50, 0)]


def test_waits_are_recorded_once_as_the_queue_seats_people(
    transactional_db, rulesets, person, sit_down, clock
):
    matchmaking.join_queue(person("anne"), rulesets["pirate"])
    clock.shift(3)
    matchmaking.join_queue(person("jack"), rulesets["pirate"])
    matchmaking.join_queue(person("will"), None)
    assert queue_now() == (3, 3, 1)
    matchmaking.leave_queue(person("will"))
    matchmaking.join_queue(person("mary"), rulesets["dudo"])
    for name in ("one", "two"):
        matchmaking.join_queue(person(name), rulesets["snyd"], program=True)
    assert queue_now() == (3, 3, 0)
    matchmaking.make_matches()
    assert Game.objects.count() == 2
    clock.shift(20)
    matchmaking.play_bots_now(person("mary"), "bosun")
    Playing(person("anne").tickets.get().game_id).bid(1, 2)
    sit_down("ned", "will")
    assert recent_waits() == (3, 1, 3, 20)

    clock.shift(24 * 3600 - 1)
    assert recent_waits() == (1, 1, 20, 20)
    update_figures()
    assert Wait.objects.count() == 1


def test_the_front_page_shows_the_figures(transactional_db, owner, person, sit_down):
    sit_down("anne", "jack", "mary")
    sit_down("ned", bots=["bosun"], dice=1).play_out()
    chat.report_name(person("anne"), person("jack"))
    chat.mark_handled(chat.report_name(person("anne"), person("mary")))
    Pulse.objects.create(name=Pulse.SWEEP, at=timezone.now() - timedelta(seconds=2))
    Wait.objects.create(ended_at=NOON, seconds=7, got_bots=True)
    page = owner.get("/admin/").text
    words = " ".join(re.sub("<[^>]*>", " ", page).split())
    for figure in (
        "People at tables now 4",
        "Games now 1",
        "Open reports 1",
        "Games Tue 10 Mar 4 2",
        "yet to be counted",
        "Half waited at most 7 s",
        "Seated with bots 100%",
        "Database ok",
        "Turn clock last ran 2 s ago",
    ):
        assert figure in words
    for link in re.findall(r'class="number"><a href="(.*?)"', page):
        assert owner.get(link).status_code == 200


@pytest.mark.parametrize(
    ("permission", "shown"),
    [
        ("view_user", []),
        ("view_lobby", ["People at tables now"]),
        ("view_game", ["Games now", "Players and games a day"]),
        ("change_report", ["Open reports"]),
        ("view_ticket", ["Queue"]),
        ("view_sitesettings", ["Health"]),
    ],
)
def test_staff_see_only_what_they_may(staff, permission, shown):
    assert headings(staff(permission)) == shown


def test_the_front_page_reads_no_game_from_before_today(owner):
    with CaptureQueriesContext(connection) as queries:
        owner.get("/admin/")
    reads = [each["sql"] for each in queries if re.search('"games_(game|seat)"', each["sql"])]
    assert len(reads) == 3
    for sql in reads:
        assert re.search("""status" = 'running'|"started_at" >= '2026-03-10 00""", sql)


def test_staff_change_their_password_on_the_sites_own_page(client_of, person):
    answer = client_of(person("anne", is_staff=True)).get("/admin/password_change/")
    assert answer.templates[0].name == "accounts/password.html"
