from datetime import UTC, datetime, time, timedelta

import pytest

from games.actions.rulesets import set_listed
from games.tournaments import tasks
from games.tournaments.actions import clock, entering, organising
from games.tournaments.actions.weekly import open_all_due
from games.tournaments.models import Tournament, Weekly
from tests.interleaving import interleavings

FRIDAY, SUNDAY = 4, 6
FORM = {
    **{"name": "Friday night", "active": "on", "listed": "on", "format": "rounds"},
    **{"weekday": FRIDAY, "time": "19:30", "time_zone": "Europe/Oslo"},
    **{"table_size": 4, "rounds": 3, "round_minutes": 15, "break_seconds": 60},
}


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def starts():
    return [f"{one.starts_at:%m-%d %H:%M}" for one in Tournament.objects.order_by("pk")]


@pytest.fixture
def sweep_at(time_machine):
    """It is Monday 15 March 2027, until this is called."""

    def sweep_at(moment):
        time_machine.move_to(at(f"2027-{moment}"), tick=False)
        tasks.open_weeklies()

    time_machine.move_to(at("2027-03-15 12:00"), tick=False)
    return sweep_at


@pytest.fixture
def admin(person):
    return person("admin", is_staff=True, is_superuser=True)


@pytest.fixture
def save(sweep_at, client_of, admin, rulesets):
    """Adds the weekly tournament in the admin, or changes it. None clears a box."""

    def save(**changes):
        form = FORM | {"ruleset": rulesets["pirate"].pk} | changes
        weekly = Weekly.objects.first()
        path = f"/admin/tournaments/weekly/{f'{weekly.pk}/change' if weekly else 'add'}/"
        data = {key: value for key, value in form.items() if value is not None}
        return client_of(admin).post(path, data, follow=True)

    return save


@pytest.mark.parametrize(
    ("zone", "weekday", "local", "after", "start"),
    [
        ("Europe/Oslo", FRIDAY, "19:30", "2027-03-26 18:29", "2027-03-26 18:30"),
        ("Europe/Oslo", FRIDAY, "19:30", "2027-03-26 18:30", "2027-04-02 17:30"),
        ("Europe/Oslo", SUNDAY, "02:30", "2027-03-27 12:00", "2027-03-28 01:30"),  # Skipped.
        ("Europe/Oslo", SUNDAY, "02:30", "2027-10-30 12:00", "2027-10-31 00:30"),  # Repeated.
        ("Europe/Oslo", SUNDAY, "02:30", "2027-10-31 01:10", "2027-11-07 01:30"),
        ("Pacific/Auckland", FRIDAY, "09:00", "2027-01-07 19:00", "2027-01-07 20:00"),
        ("America/Los_Angeles", FRIDAY, "20:00", "2027-01-09 03:00", "2027-01-09 04:00"),
    ],
)
def test_it_starts_by_the_local_clock(zone, weekday, local, after, start):
    weekly = Weekly(time_zone=zone, weekday=weekday, time=time.fromisoformat(local))
    assert weekly.start_after(at(after)) == at(start)


def test_saving_opens_the_first_and_shows_it(save):
    page = save(turn_seconds=20, programs="on", final="on")

    one = Tournament.objects.get()
    assert (one.name, one.organiser, one.private) == ("Friday night", None, False)
    assert (one.turn_seconds, one.kind, one.final) == (20, "contest", True)
    assert f"{one.code}</a>, Friday 19 March, 19:30 CET" in page.text
    assert f'href="{one.get_absolute_url()}"' in page.text


def test_each_opens_as_the_last_begins_and_a_missed_week_is_not_made_up(save, sweep_at, person):
    save()
    for name in ("anne", "jack"):
        entering.join(Tournament.objects.get(), person(name))
    sweep_at("03-19 18:29")
    assert starts() == ["03-19 18:30"]
    sweep_at("03-19 18:30")
    clock.sweep()
    assert Tournament.objects.earliest("pk").running
    for moment in ("03-19 18:31", "03-26 18:30", "04-20 09:00", "04-20 09:01"):
        sweep_at(moment)
    assert starts() == ["03-19 18:30", "03-26 18:30", "04-02 17:30", "04-23 17:30"]


def test_a_cancelled_week_stays_cancelled(save, sweep_at, admin):
    save()
    organising.end_early(Tournament.objects.get(), admin)
    sweep_at("03-16 12:00")
    assert "Friday 26 March, 21:00 CET. It opens a week before." in save(time="21:00").text
    sweep_at("03-19 18:45")
    assert starts() == ["03-19 18:30"]
    sweep_at("03-19 20:00")
    assert starts() == ["03-19 18:30", "03-26 20:00"]


def test_an_edit_reaches_the_open_one_which_keeps_its_code_and_players(save, person, rulesets):
    save()
    before = entering.join(Tournament.objects.get(), person("anne"))
    save(name="Tuesday", weekday=1, listed=None, table_size=2, ruleset=rulesets["dudo"].pk)

    one = Tournament.objects.get()
    assert (one.code, one.entrants.count(), one.deadline) == (
        before.code,
        1,
        at("2027-03-16 18:30"),
    )
    assert (one.name, one.private, one.table_size, one.ruleset_slug) == ("Tuesday", True, 2, "dudo")
    assert one.version > before.version


def test_a_later_time_does_not_give_tonight_a_second_one(save, sweep_at):
    save()
    sweep_at("03-19 18:40")
    save(time="21:00")
    assert starts() == ["03-19 18:30", "03-26 20:00"]


@pytest.mark.parametrize("why", ["this is off", "“Pirate Dice” is retired"])
def test_no_more_open_while_it_is_off_or_its_ruleset_retired(
    save, sweep_at, rulesets, client_of, admin, why
):
    save()
    save(active=None) if "off" in why else set_listed(rulesets["pirate"], listed=False)
    page = client_of(admin).get("/admin/tournaments/weekly/").text
    assert f"It is played unless you cancel it. No more will open while {why}." in page
    assert Tournament.objects.get().is_open
    sweep_at("03-22 12:00")
    assert starts() == ["03-19 18:30"]

    set_listed(rulesets["pirate"], listed=True)
    save()
    assert starts() == ["03-19 18:30", "03-26 18:30"]


def test_mistakes_are_refused_on_the_form(save, rulesets):
    set_listed(rulesets["dudo"], listed=False)
    mistakes = {"name": "\u200b", "time_zone": "Mars/Olympus", "time": "25:00", "weekday": 7}
    mistakes |= {"turn_seconds": 1, "table_size": 9, "ruleset": rulesets["dudo"].pk, "final": "on"}
    errors = save(format="knockout", **mistakes).context["adminform"].form.errors

    assert errors.keys() == mistakes.keys()
    assert "not offered to players" in errors["ruleset"][0]
    assert not Weekly.objects.exists()


def test_its_ruleset_cannot_be_deleted_and_its_tournaments_outlive_it(
    save, client_of, admin, rulesets
):
    save()
    staff, ruleset = client_of(admin), f"/admin/games/ruleset/{rulesets['pirate'].pk}/delete/"
    assert "Friday night" in str(staff.post(ruleset, {"post": "yes"}).context["protected"])
    for path in (f"/admin/tournaments/weekly/{Weekly.objects.get().pk}/delete/", ruleset):
        assert staff.post(path, {"post": "yes"}).status_code == 302
    assert staff.get(Tournament.objects.get(weekly=None).get_absolute_url()).status_code == 200


@pytest.mark.django_db(transaction=True)
def test_two_sweeps_open_one(rulesets, caplog):
    weekly = Weekly.objects.create(name="W", ruleset=rulesets["pirate"], weekday=0, time=time(12))

    def prepare():
        weekly.tournaments.all().delete()
        return open_all_due, open_all_due

    for _ in interleavings(prepare, before="^INSERT"):
        [one] = weekly.tournaments.all()
        assert timedelta(0) < one.starts_at - one.created_at <= timedelta(weeks=1)
    assert not caplog.records
