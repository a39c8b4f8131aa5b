import pytest
from django.urls import reverse

from games.models import Report
from games.social.crews.actions import moderation, owning
from games.social.crews.actions.calling import call_crew
from games.social.crews.models import Crew
from games.social.selectors import knocks_for

CREWS, MEMBERS = "/admin/crews/crew/", "/admin/crews/membership/"


@pytest.fixture
def staff(client_of, person):
    return client_of(person("staff", is_staff=True, is_superuser=True))


def test_a_report_is_about_whoever_chose_the_name_and_leads_staff_to_the_crew(
    muster, person, guest, client_of, staff
):
    crew, _ = muster("anne", "jack", name="Rude"), muster("mary", name="Polite")
    owning.hand_on(crew, person("anne"), person("jack").pk)
    client_of(guest("Ned")).post(reverse("report_crew", args=[crew.code]), {"note": "Look"})

    report = Report.objects.get()
    assert (report.accused.name, report.note) == ("anne", "Look")
    assert report.text == f"Crew {crew.pk}: Rude"
    assert list(staff.get(CREWS, {"q": report.text}).context["cl"].result_list) == [crew]
    listed = staff.get(CREWS).context["cl"].result_list
    assert {one.name: one.is_reported for one in listed} == {"Rude": True, "Polite": False}


def test_a_name_can_be_reported_when_nobody_answers_for_it(muster, person, staff):
    crew = muster("anne")
    Crew.objects.update(named_by=None)
    for _ in range(2):
        moderation.report_name(person("jack"), Crew.objects.get())
    assert Report.objects.get().accused is None
    assert crew.as_reported in staff.get("/admin/games/report/").text


def test_staff_rename_a_crew_and_its_old_name_leaves_every_page(muster, person, staff):
    crew = muster("anne", "jack", name="Rude")
    call_crew(crew, person("anne"))
    page = f"{CREWS}{crew.pk}/change/"
    assert "can&#x27;t contain" in staff.post(page, {"name": "<b>"}).text
    assert staff.post(page, {"name": " Polite "}).status_code == 302
    assert (Crew.objects.get().name, knocks_for(person("jack").pk)) == ("Polite", [])


def test_staff_remove_the_owner_and_then_disband_the_crew(muster, person, staff, roll):
    crew = muster("anne", "jack")
    place = crew.memberships.get(user=person("anne"))
    assert "jack" in staff.get(MEMBERS, {"crew__id__exact": crew.pk}).text
    staff.post(MEMBERS, {"action": "remove", "_selected_action": place.pk})
    assert (roll(crew), Crew.objects.get().owner.name) == (["jack"], "jack")

    disband = {"action": "disband", "_selected_action": crew.pk}
    assert "Sea Dogs (jack)" in staff.post(CREWS, disband).text
    assert Crew.objects.exists()
    staff.post(CREWS, disband | {"confirmed": "yes"})
    assert not Crew.objects.exists()
