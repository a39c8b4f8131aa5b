import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.actions import delete_account
from accounts.models import User
from games.models import Report
from games.tournaments.actions import clock
from games.tournaments.actions.moderation import report_name
from games.tournaments.actions.setting_up import change_tournament
from games.tournaments.models import Entrant


@pytest.fixture
def staff(client_of, person):
    return client_of(person("admin", is_staff=True, is_superuser=True))


def act(client, action, row, **more):
    form = {"action": action, "_selected_action": [row.pk], **more}
    return client.post(f"/admin/tournaments/{row._meta.model_name}/", form, follow=True)


def found(client, **query):
    page = client.get("/admin/tournaments/tournament/", query)
    return [tournament.pk for tournament in page.context["cl"].result_list]


def page_of(evening):
    return f"/admin/tournaments/tournament/{evening.pk}/change/"


def test_a_tournament_is_found_by_its_name_code_or_people(staff, organise):
    one = organise("anne", User.objects.create_guest("Åse"), name="Quiz night")
    other = organise("jack", "mary").start()
    for term in ("quiz", f" {one.code.lower()} ", "ANNE", "åse"):
        assert found(staff, q=term) == [one.pk]
    assert found(staff, q="olive") == [other.pk, one.pk]
    assert found(staff, status__exact="running") == [other.pk]
    assert 'running">1<' in staff.get("/admin/").text.partition("Tournaments now")[2][:150]


def test_staff_run_an_evening(staff, organise):
    evening = organise(6, table_size=3)
    assert "has not started" in act(staff, "pause", evening.tournament).text
    act(staff, "start", evening.tournament)
    act(staff, "pause", evening.tournament)
    assert (evening.tournament.round, evening.tournament.paused) == (1, True)
    act(staff, "call_time", evening.tournament.heats.first())
    assert [game.table.time_up for game in evening.games] == [True, False]

    act(staff, "remove", evening.entrant("player0"))
    assert len(evening.standings) == 5
    assert "had not been removed" in act(staff, "readmit", evening.entrant("player1")).text
    act(staff, "readmit", evening.entrant("player0"))
    assert evening.entrant("player0").status == "left"

    act(staff, "resume", evening.play_round().tournament)
    assert "Its game is over" in act(staff, "call_time", evening.tournament.heats.first()).text
    assert evening.meet_deadline().tournament.round == 2
    assert "End these tournaments?" in act(staff, "end_early", evening.tournament).text
    assert evening.tournament.running
    act(staff, "end_early", evening.tournament, confirmed="yes")
    assert evening.tournament.status == "finished"
    logged = " ".join(LogEntry.objects.values_list("object_repr", flat=True))
    assert (LogEntry.objects.count(), "Anchor" in logged, "player" in logged) == (7, False, False)


def test_a_game_that_staff_end_is_a_draw_and_no_row_can_be_deleted(staff, organise):
    evening = organise(2).start()
    game = evening.games[0].game
    staff.post("/admin/games/game/", {"action": "end", "_selected_action": game.pk, "confirmed": 1})
    clock.sweep()
    assert [points for *_, points in evening.standings] == [0.5, 0.5]

    entrant = evening.entrant("player0")
    for row in (evening.tournament, entrant, entrant.user, game, game.heat):
        path = reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_delete", args=[row.pk])
        assert staff.post(path, {"post": "yes"}).status_code == 403


def test_the_form_changes_only_the_name_and_the_listing(staff, organise):
    evening = organise(2)
    before = evening.tournament.version
    staff.post(page_of(evening), {"name": " Quiz  night ", "private": "on", "status": "finished"})

    tournament = evening.tournament
    assert (tournament.name, tournament.private, tournament.status) == ("Quiz night", True, "open")
    assert tournament.version > before
    assert "Give the tournament a name" in staff.post(page_of(evening), {"name": "\u200b"}).text
    delete_account(evening.organiser)
    assert evening.tournament.name == "Quiz night"


@pytest.mark.parametrize("may_run", [False, True])
def test_running_one_needs_the_permission_to_change_it(client_of, person, organise, may_run):
    helper, evening = person("helper", is_staff=True), organise(3).start()
    granted = ["view_tournament", "view_entrant", "view_heat"] + ["change_tournament"] * may_run
    helper.user_permissions.set(Permission.objects.filter(codename__in=granted))
    client = client_of(helper)
    act(client, "unlist", evening.tournament)
    act(client, "call_time", evening.tournament.heats.get())
    act(client, "remove", evening.entrant("player0"))
    client.post(page_of(evening), {"name": "Quiz", "private": "on"})

    done = evening.tournament.private, evening.tournament.name == "Quiz"
    done += evening.games[0].table.time_up, evening.entrant("player0").status == "removed"
    assert done == (may_run,) * 4


def test_a_full_tournament_costs_no_more_queries_and_shows_no_seed(staff, organise):
    def read(evening):
        of_it = f"?tournament__id__exact={evening.pk}"
        paths = [page_of(evening), "/admin/tournaments/tournament/"]
        paths += [f"/admin/tournaments/{model}/{of_it}" for model in ("entrant", "heat")]
        with CaptureQueriesContext(connection) as queries:
            pages = [staff.get(path).text for path in paths]
        return len(queries), pages

    few, _ = read(organise(2).start())
    full = organise(table_size=8)
    guests = User.objects.bulk_create(User(nickname=f"G{n}", is_guest=True) for n in range(256))
    Entrant.objects.bulk_create(Entrant(tournament_id=full.pk, user=guest) for guest in guests)
    many, pages = read(full.start())

    assert many <= few
    assert f'href="{full.tournament.get_absolute_url()}"' in pages[0]
    assert f'href="/admin/accounts/user/{guests[-1].pk}/change/"' in pages[0]
    assert f'href="/admin/games/game/{full.games[-1].id}/change/"' in pages[0]
    assert not any("5eed5eed" in page for page in pages)


def test_a_reported_name_leads_staff_to_the_tournament(
    staff, organise, client_of, person, rulesets
):
    evening, _ = organise(name="Rude <b>"), organise()
    path = reverse("report_tournament", args=[evening.code])
    assert client_of(person("anne")).post(path, {"note": "Look"}).url == path[: -len("report/")]

    report = Report.objects.get()
    assert (report.accused.name, report.text) == ("olive", f"Tournament {evening.code}: Rude <b>")
    assert found(staff, q=report.text) == found(staff, reported="open") == [evening.pk]
    reports = staff.get("/admin/games/report/", {"q": f'"Tournament {evening.code}:"'})
    assert list(reports.context["cl"].result_list) == [report]

    staff.post(page_of(evening), {"name": "Quiz"})
    client_of(person("jack")).post(path)
    assert Report.objects.latest("pk").accused is None
    assert "account deleted" not in staff.get("/admin/games/report/").text
    change_tournament(evening.tournament, evening.organiser, rulesets["pirate"], name="Ruder")
    assert report_name(person("mary"), evening.tournament).accused == evening.organiser


def test_an_entrants_nickname_is_reported_from_the_same_page(organise, client_of, person):
    rude, anne = User.objects.create_guest("Rude"), person("anne")
    path = reverse("report_tournament", args=[organise(rude, anne).code])
    for user in (anne, person("stranger")):
        assert "no longer in" in client_of(anne).post(path, {"player": user.pk}).text
    client_of(anne).post(path, {"player": rude.pk})

    report = Report.objects.get()
    assert (report.accused, report.text) == (rude, "Rude")
