from datetime import UTC, datetime, timedelta

import pytest

from accounts.models import User
from accounts.refusals import Conflict
from games.models import Kind, Ruleset
from games.tournaments.actions import entering, setting_up
from games.tournaments.models import Tournament
from tests.guarantees.test_bad_input import BAD

NEW = "/tournaments/new/"
NOW = datetime(2031, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
def olive(time_machine, rulesets, person, client_of):
    time_machine.move_to(NOW, tick=False)
    return client_of(person("olive"))


def send(client, address=NEW, **typed):
    """The form as it is served, but for what is typed."""
    form = client.get(address).context["form"]
    shown = {field.name: field.value() for field in form} | {"ruleset": form.picked()} | typed
    return client.post(address, {key: value for key, value in shown.items() if value is not None})


def change(client, evening, **typed):
    return send(client, f"/tournaments/{evening.code}/set-up/", **typed)


def at(start_time, zone="UTC"):
    return {"name": "Quiz night", "start": "time", "start_time": start_time, "zone": zone}


def test_a_name_is_all_that_must_be_typed(olive):
    page = send(olive, name="  Quiz   night ")
    made = Tournament.objects.get()
    assert page.url == made.get_absolute_url()
    assert (made.name, made.organiser.name, made.starts_at) == ("Quiz night", "olive", None)
    assert (made.private, made.programs, made.entrants.count()) == (True, False, 0)


def test_every_choice_is_kept(olive):
    plan = {"final": True, "round_minutes": 20, "break_seconds": 0, "turn_seconds": 15}
    game = {"ruleset": "classic", "penalty": "loser_takes_mark", "rounds": 7}
    send(olive, name="Bots", size=5, round_count=6, listed=True, programs=True, **plan, **game)
    made = Tournament.objects.get(**plan)
    assert (made.table_size, made.rounds, made.private, made.kind) == (5, 6, False, Kind.CONTEST)
    assert {"ruleset": made.ruleset_slug, **made.house_rules} == game


def test_a_knockout_has_no_final_of_the_leaders(olive):
    send(olive, name="Cup", format="knockout", final=True)
    assert Tournament.objects.filter(format="knockout", final=False).exists()


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        *[("name", "\u200b"), ("name", "x" * 61), ("size", 9), ("format", "league")],
        *[("round_count", 21), ("round_minutes", 0), ("break_seconds", 901)],
        *[("turn_seconds", 86400), ("ruleset", "poker"), ("zone", "../etc/passwd")],
        *[("start_time", t) for t in ("", "soon", "2031-03-01T11:59", "2031-09-01T12:00")],
        *[("start_time", t) for t in ("0001-01-01T00:00", "9999-12-31T23:59")],
    ],
)
def test_a_mistake_is_marked_and_the_rest_is_kept(olive, field, typed):
    page = send(olive, **at("2031-03-02T19:30", "Africa/Abidjan") | {"dice": 3, field: typed})
    assert page.context["form"].errors.keys() == {field}
    assert '<option value="3" selected>' in page.text.partition('name="dice"')[2]
    assert not Tournament.objects.exists()


@pytest.mark.parametrize("bad", BAD.values(), ids=BAD)
def test_a_bad_value_in_a_form_that_is_otherwise_good_is_marked(olive, bad):
    numbers = ["round_count", "round_minutes", "break_seconds", "size"]
    for typed in ({"start_time": bad}, {"zone": bad}, dict.fromkeys(numbers, bad)):
        page = send(olive, **at("2031-03-02T19:30") | {"expected": bad} | typed)
        assert page.context["form"].errors.keys() == typed.keys()


def test_it_cannot_be_slow_or_aloud(olive):
    assert "cannot bid aloud" in send(olive, name="Aloud", aloud="true").text
    send(olive, name="Slow", slow_seconds=86400, two_dice=True)
    assert Tournament.objects.get().clock.slow is False


@pytest.mark.parametrize(
    ("typed", "zone", "in_utc"),
    [
        ("2031-03-29T19:30", "Europe/London", "2031-03-29T19:30"),
        ("2031-03-30T19:30", "Europe/London", "2031-03-30T18:30"),  # Summer time has begun.
        ("2031-03-01T08:00", "America/New_York", "2031-03-01T13:00"),
        ("2031-03-01T19:30", "Asia/Calcutta", "2031-03-01T14:00"),  # Chromium's name for it.
        ("2031-04-06T02:30", "Australia/Sydney", "2031-04-05T15:30"),  # The first of two.
    ],
)
def test_a_start_is_typed_in_the_organisers_zone(olive, typed, zone, in_utc):
    send(olive, **at(typed, zone))
    made = Tournament.objects.get()
    assert made.starts_at == made.deadline == datetime.fromisoformat(f"{in_utc}Z")


def test_a_time_that_the_clocks_skip_is_refused(olive):
    page = send(olive, **at("2031-03-30T01:30", "Europe/London"))
    assert "The clocks go forward" in page.text
    assert '"Europe/London" selected' in page.text
    assert "autofocus" in str(page.context["form"]["start_time"])
    assert "data-in-utc" not in page.text


def test_a_start_by_hand_ignores_the_time(olive):
    send(olive, **at("soon", "Nowhere") | {"start": "hand", "expected": "lots"})
    assert Tournament.objects.get().starts_at is None


def test_a_double_tap_makes_one(olive):
    pages = [send(olive, name="Twice", csrfmiddlewaretoken="a" * 64) for _ in range(2)]
    assert {page.url for page in pages} == {Tournament.objects.get().get_absolute_url()}


def test_visitors_and_guests_are_sent_to_sign_up_and_come_back(client, client_of, db):
    for reader in (client, client_of(User.objects.create_guest("Ned"))):
        assert f'href="/accounts/signup/?next={NEW}"' in reader.get(NEW).text


def test_someone_muted_cannot_publish_a_name(olive, organise, person):
    evening = organise(private=True)
    person("olive", is_muted=True)
    refused = [send(olive, name="Rude"), change(olive, evening, name="Rude")]
    assert all('value="Rude"' in page.text for page in refused)
    for page in (*refused, change(olive, evening, listed=True)):
        assert (page.status_code, "has muted you" in page.text) == (403, True)
    assert change(olive, evening, size=6).status_code == 302
    assert Tournament.objects.get().name == "Friday at the Anchor"


def test_saving_an_untouched_form_changes_nothing(olive, organise, time_machine):
    """Even if its ruleset has changed, and it is past its start and waiting for players."""
    odd = {"break_seconds": 45, "turn_seconds": 7, "shake": False, "final": True, "rounds": 9}
    evening = organise("anne", starts_at=NOW + timedelta(seconds=90), **odd)
    Ruleset.objects.filter(slug="pirate").update(faces=4, listed=False, name="Changed")
    time_machine.shift(300)
    [before] = Tournament.objects.values()
    assert change(olive, evening).status_code == 302
    assert Tournament.objects.values().get() == before | {"version": before["version"] + 1}


def test_the_clock_follows_a_changed_start(olive, organise):
    evening = organise("anne", "jack", starts_at=NOW + timedelta(hours=1))
    change(olive, evening, start="hand")
    assert evening.tournament.deadline == NOW + setting_up.WAITS_FOR_A_START
    change(olive, evening, **at("2031-03-01T15:00"), ruleset="classic")
    assert evening.meet_deadline().tournament.started_at == NOW + timedelta(hours=3)
    assert evening.games[0].game.ruleset_slug == "classic"


def test_barring_programs_takes_out_those_that_have_entered(olive, organise, person):
    evening = organise("anne", programs=True)
    entering.join(evening.tournament, person("robot"), program=True)
    assert "takes out the 1 program" in olive.get(f"/tournaments/{evening.code}/set-up/").text
    change(olive, evening, size=3)
    assert len(evening.standings) == 2
    change(olive, evening, programs=False)
    assert (evening.standings, evening.tournament.kind) == ([(1, "anne", 0)], Kind.TOURNAMENT)


def test_nobody_sits_out_what_has_become_a_knockout(olive, organise, person):
    evening = organise("anne", "jack", "mary")
    entering.sit_out(evening.tournament, person("anne"))
    change(olive, evening, format="knockout")
    assert "anne" in evening.start().tables[0]


def test_a_change_that_the_start_overtakes_is_refused(organise, rulesets):
    evening = organise(2)
    seen = evening.tournament
    evening.start()
    with pytest.raises(Conflict, match="has started"):
        setting_up.change_tournament(seen, evening.organiser, rulesets["classic"])


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ({}, "About 50 minutes"),
        ({}, "most will be ended by time"),
        ({"size": 2}, "most will be played out"),
        ({"format": "knockout", "expected": "999"}, "256 people playing 7 rounds"),
        ({"expected": "0"}, "2 people"),
        ({"expected": "²"}, "20 people"),
        ({"round_minutes": "9" * 5000}, "once the numbers"),
        ({"dice": "99"}, "once the numbers"),
    ],
)
def test_the_form_is_told_its_likely_length(olive, typed, told):
    form = {"ruleset": "classic", "size": 6, "format": "rounds", "round_count": 3}
    form |= {"round_minutes": 15, "break_seconds": 60}
    assert told in olive.get(f"{NEW}length/", form | typed).text
