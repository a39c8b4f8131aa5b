"""A tournament's page over HTTP: joining, its buttons, and the whole lists."""

import re

import pytest
from django.test import Client

from accounts.models import User
from games.tournaments.actions import entering
from games.tournaments.views import browsing
from tests.tournaments.reading import words

HTMX = {"HX-Request": "true"}


def at(evening, path=""):
    return f"/tournaments/{evening.code}/{path}"


def statuses(evening):
    return {player.name: player.status for player in evening.board.players}


@pytest.fixture
def olive(person, client_of):
    return client_of(person("olive"))


def test_a_code_in_any_form_leads_to_its_one_address(organise, client):
    evening = organise()
    typed = f"{evening.code[:3]} {evening.code[3:]}".lower()
    assert client.get(f"/tournaments/{typed}/").url == at(evening)


def test_a_nickname_is_enough_and_a_double_tap_joins_once(organise, client):
    evening = organise()
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(at(evening)).text)[1]
    form = {"nickname": "Ned", "csrfmiddlewaretoken": token}
    for phone in (client, Client()):  # The second tap leaves before the first's cookie is back.
        assert "You’re in, Ned" in words(phone.post(at(evening, "join/"), form, follow=True).text)
    assert statuses(evening) == {"Ned": "in"}


def test_a_refused_nickname_is_kept_in_its_box(organise, client):
    evening = organise()
    Client().post(at(evening, "join/"), {"nickname": "Ned"})
    page = client.post(at(evening, "join/"), {"nickname": "NED"})
    assert page.status_code == 409
    assert "Someone here has that name" in page.text
    assert 'name="nickname" value="NED"' in page.text


def test_with_guests_off_a_visitor_is_led_to_log_in(organise, client, settings):
    settings.GUESTS, evening = False, organise()
    page = client.get(at(evening)).text
    assert "Log in to join" in page
    assert 'name="nickname"' not in page
    assert client.post(at(evening, "join/"), {"nickname": "Ned"}).status_code == 403
    assert statuses(evening) == {}


@pytest.mark.parametrize("private", [False, True])
def test_a_link_preview_names_no_person_and_no_unlisted_tournament(organise, client, private):
    evening = organise("anne", "jack", private=private).start()
    for path in ("", "players/", "rounds/1/"):
        page = client.get(at(evening, path)).text
        tags = " ".join(re.findall(r'"(?:og:(?!url)|twitter:)[^>]*content="([^"]*)', page))
        assert ("Anchor" in tags) == (not private and not path)
        assert not re.search(rf"\b(anne|olive|{evening.code})\b", tags)


def test_a_players_buttons_can_each_be_tapped_twice(organise, person, client_of):
    evening, anne = organise("anne", "jack", "mary").start(), client_of(person("anne"))
    for path, status in (("sit-out/", "sitting_out"), ("join/", "in"), ("leave/", "left")):
        for _tap in range(2):
            assert anne.post(at(evening, path), headers=HTMX).status_code == 204
            assert statuses(evening)["anne"] == status


def test_the_organisers_buttons_can_each_be_tapped_twice(organise, olive):
    def tap_twice(path):
        answers = [olive.post(at(evening, path), headers=HTMX).status_code for _tap in range(2)]
        assert answers == [204, 204], path
        return evening.tournament

    evening = organise("anne", "jack", "mary")
    assert tap_twice("start/").round == 1
    assert tap_twice("pause/").paused
    assert not tap_twice("resume/?seen=1").paused
    tap_twice(f"games/{evening.games[0].id}/time/")
    assert evening.games[0].table.time_up
    mary = evening.entrant("mary").pk
    tap_twice(f"players/{mary}/remove/")
    assert statuses(evening)["mary"] == "removed"
    tap_twice(f"players/{mary}/readmit/")
    assert statuses(evening)["mary"] == "left"
    assert tap_twice("end/?seen=1").over
    for path in ("start/", "pause/", "resume/", "sit-out/", f"players/{mary}/remove/"):
        assert tap_twice(path).over


def test_a_button_from_an_earlier_round_does_nothing(organise, olive, person, client_of):
    evening = organise("anne", "jack").start().play_round().meet_deadline().play_round()
    version = evening.tournament.version

    olive.post(at(evening, "resume/?seen=1"))
    client_of(person("anne")).post(at(evening, "sit-out/?seen=1"))
    assert "was not ended" in olive.post(at(evening, "end/?seen=0"), follow=True).text
    assert evening.tournament.version == version


def test_a_refusal_reaches_the_open_page_in_words(organise, olive):
    refusal = olive.post(at(organise("anne"), "start/"), headers=HTMX)
    assert refusal.status_code == 409
    assert refusal.text == "A tournament needs two players. Share its code."


def test_removing_someone_leads_back_to_the_list_where_they_can_be_let_in(organise, olive, client):
    evening = organise("anne", "jack")
    remove, search = at(evening, f"players/{evening.entrant('jack').pk}/remove/"), "players/?q=ja"
    assert remove in olive.get(at(evening, search)).text
    assert remove not in client.get(at(evening, search)).text

    page = olive.post(remove, {"next": at(evening, search)}, follow=True)
    assert "Let back in : jack" in words(page.text)
    assert "jack" not in client.get(at(evening, search)).text


def test_one_name_or_table_can_be_found_among_all(organise, client, monkeypatch):
    def names(path):
        listed = client.get(at(evening, path)).text.partition("</form>\n    ")[2]
        return set(re.findall("<bdi>(.*?)</bdi>", listed))

    evening = organise(5, table_size=2)
    entering.join(evening.tournament, User.objects.create_guest("Émile"))
    tables = [set(table) for table in evening.start().tables]

    assert names("players/?q=+EMI") == {"Émile"}
    assert names("rounds/1/?q=emi") == next(table for table in tables if "Émile" in table)
    assert names("players/?q=2") == names("rounds/1/?q=2") == tables[1]
    assert "Nothing matches" in client.get(at(evening, "rounds/1/?q=9")).text

    monkeypatch.setattr(browsing, "TABLES_ON_A_PAGE", 2)
    monkeypatch.setattr(browsing, "PLAYERS_ON_A_PAGE", 5)
    assert names("rounds/1/?page=2") == tables[2]
    assert names("players/?page=2") == {"Émile"}


@pytest.mark.parametrize("path", ["", "players/", "rounds/1/"])
def test_its_queries_do_not_grow_with_the_evening(
    organise, olive, path, django_assert_max_num_queries
):
    evening = organise(12, table_size=2).start().play_round().meet_deadline()
    olive.get(at(evening, path))  # A first visit notes the day.
    entering.leave(evening.tournament, User.objects.get(username="player0"))
    with django_assert_max_num_queries(9):
        assert olive.get(at(evening, path)).status_code == 200
