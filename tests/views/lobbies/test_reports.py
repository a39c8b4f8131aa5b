import re

import pytest
from django.urls import reverse

from games.actions import chat
from games.models import Report


@pytest.fixture
def line(gather, person):
    return chat.say(gather("anne", "jack", private=True), person("jack").pk, "something rude")


def address(line, lobby=None):
    return f"{(lobby or line.lobby).get_absolute_url()}chat/{line.pk}/report/"


@pytest.mark.parametrize(("subject", "text"), [("chat", "something rude"), ("name", "jack")])
def test_a_line_or_its_speakers_name_is_reported(visit, line, subject, text):
    assert "something rude" in visit("anne").get(address(line)).text
    assert not Report.objects.exists()
    page = visit("anne").post(address(line), {"subject": subject, "note": "again"})
    assert "The moderators have your report." in page.text
    report = Report.objects.get()
    assert (report.accused.name, report.text, report.note) == ("jack", text, "again")


def test_a_name_that_is_reported_at_a_table_is_linked_to_that_lobby(visit, gather, line):
    gather("anne", "jack")
    visit("anne").post(f"/report/{line.user_id}/?next={line.lobby.get_absolute_url()}")
    assert Report.objects.get().lobby == line.lobby


def test_a_line_cannot_be_read_through_another_lobby(visit, gather, line):
    page = visit("mary").get(address(line, gather("mary")))
    assert page.status_code == 404
    assert "something rude" not in page.text


def test_a_name_is_reported_from_a_page_of_its_own(visit, person):
    url = f"/report/{person('jack').pk}/"
    assert visit().post(url).url.startswith("/accounts/login/")
    assert "Report this name" in visit("anne").get(url).text
    visit("anne").post(url)
    assert Report.objects.get().text == "jack"
    assert visit("anne").get(f"/report/{10**20}/").status_code == 404


def test_mute_answers_in_its_own_word(visit, line):
    anne = visit("anne")
    dialog = anne.get(address(line)).text
    form = dict(re.findall(r'name="(as|next)" value="(.*?)"', dialog))
    page = anne.post(reverse("block", args=[line.user_id]), form, follow=True).text
    assert ("Muted." in page, "Blocked" in page) == (True, False)


def test_a_refused_report_keeps_its_note(visit, person):
    page = visit("anne").post(f"/report/{person('anne').pk}/", {"note": "oops"})
    assert "You cannot report yourself." in page.text
    assert 'value="oops"' in page.text


def test_the_way_back_stays_on_this_site(visit, person):
    page = visit("anne").get(f"/report/{person('jack').pk}/?next=https://elsewhere.example/")
    assert page.context["back"] == "/"
