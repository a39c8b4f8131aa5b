"""The list, the code box, and the links from profiles, histories and replays."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.actions.access import WRONG_CODES
from games.models import Game
from games.tournaments.actions import organising
from games.tournaments.models import Tournament
from games.tournaments.views import lists
from tests.guarantees.test_queries import count_queries


@pytest.fixture
def finish(organise):
    """One that Anne has won against Jack."""
    return lambda **options: organise("anne", "jack", rounds=1, **options).start().play_out()


def sections(client, **query):
    context = client.get("/tournaments/", query).context
    shown = [context[section] for section in ("own", "coming", "finished")]
    return [[tournament.name for tournament in section] for section in shown]


def test_the_list_has_your_own_and_those_that_are_listed(
    organise, finish, client, client_of, person
):
    finish(name="Won")
    finish(name="Won in private", private=True)
    for name, days in (("Later", 2), ("Sooner", 1)):
        organise(name=name, starts_at=timezone.now() + timedelta(days=days))
    organise("anne", name="Private", private=True)
    organise("mary", "ned", name="Running").start()
    cancelled = organise("anne", name="Cancelled")
    organising.end_early(cancelled.tournament, cancelled.organiser)
    coming = ["Running", "Sooner", "Later"]
    assert sections(client) == [[], coming, ["Won"]]
    assert sections(client_of(person("anne"))) == [["Private", "Won in private", "Won"], coming, []]
    assert len(sections(client_of(person("olive")))[0]) == 6
    page = client.get("/tournaments/").text
    assert ("anne" in page, "jack" in page, page.count("2 players")) == (True, False, 2)


def test_a_long_list_is_paged_and_loses_none_of_your_own(organise, client_of, person, monkeypatch):
    monkeypatch.setattr(lists, "A_PAGE", 2)
    for name in "cba":
        organise(name=name)
    anne, olive = client_of(person("anne")), client_of(person("olive"))
    assert [sections(anne, page=page)[1] for page in (1, 2)] == [["a", "b"], ["c"]]
    assert [sections(olive, page=page)[0] for page in (1, 2)] == [["a", "b"], ["c"]]


def test_pages_take_no_more_queries_as_tournaments_are_added(organise, finish, client_of, person):
    anne, mary, counts = client_of(person("anne")), client_of(person("mary")), []
    for _ in range(2):
        finish(), organise("anne"), organise("mary")
        visits = [(anne, "/history/"), (mary, "/players/anne/"), (mary, "/tournaments/")]
        counts += [[count_queries(reader.get, address) for reader, address in visits] for _ in "12"]
    assert counts[1] == counts[3]  # A first visit may write.


@pytest.mark.parametrize("private", [False, True])
def test_a_win_and_its_games_link_to_it_for_those_who_may_know_it(
    finish, client, client_of, person, private
):
    evening = finish(private=private)
    pages = ["/players/anne/", "/players/jack/", f"/games/{evening.games[0].id}/"]
    Game.objects.update(private=False)  # So that a stranger is shown its row.
    for reader in (person("jack"), person("olive"), person("staff", is_staff=True)):
        assert all(evening.code in client_of(reader).get(page).text for page in pages)
    assert evening.code in client_of(person("jack")).get("/history/").text
    for stranger in (client, client_of(person("mary"))):
        texts = [stranger.get(page).text for page in [*pages, "/tournaments/"]]
        assert {(evening.code in t, "the Anchor" in t) for t in texts} == {(not private,) * 2}
        assert ["Won 1 tournament" in text for text in texts[:2]] == [True, False]


@pytest.mark.parametrize(
    "typed",
    [
        " abo c1d ",
        "http://192.168.1.9:8000/tournaments/AB0C1D/",
        "Join us: testserver/tournaments/ab0c1d?from=chat. Tonight!",
    ],
)
def test_the_code_box_takes_a_tournaments_code_or_link(client, organise, typed):
    organise(private=True)
    Tournament.objects.update(code="AB0C1D")
    assert client.get("/join/", {"code": typed}).url == "/tournaments/AB0C1D/"


def test_the_code_box_follows_a_link_to_the_form(client, db):
    assert client.get("/join/", {"code": "testserver/tournaments/new/"}).url == "/tournaments/new/"


def test_only_a_wrong_code_counts_as_one(client, organise):
    code = organise(private=True).code
    for _ in range(WRONG_CODES.count):
        assert client.get("/join/", {"code": code}).status_code == 302
        assert client.get("/join/", {"code": "UUUUUU"}).status_code == 404
    assert {client.get("/join/", {"code": c}).status_code for c in (code, "UUUUUU")} == {429}
