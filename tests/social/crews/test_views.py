import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.models import User
from games.engine.clocks import DAY
from games.models import Ruleset
from games.social.crews.actions import owning, results
from games.social.crews.actions.access import WRONG_CODES
from games.social.crews.actions.calling import call_crew
from games.social.crews.actions.founding import keep_lobby
from games.social.crews.models import Crew
from games.social.rendering import knocks_region

HTMX = {"HX-Request": "true"}


def queries_of(client, path):
    client.get(path)  # A first visit may write, as when it notes the day.
    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200
    return [query["sql"] for query in queries]


def test_a_visitor_joins_with_a_nickname_by_a_code_typed_anyhow(client, muster, roll):
    crew = muster("anne")
    typed = f"/crews/{crew.code[:5].lower()} {crew.code[5:].replace('0', 'o')}/"
    assert client.get(typed).url == crew.get_absolute_url()

    join = reverse("join_crew", args=[crew.code])
    refused = client.post(join, {"nickname": "ANNE"})
    assert (refused.status_code, User.objects.count()) == (409, 1)
    assert "has that name" in refused.text
    assert 'value="ANNE"' in refused.text
    assert "Standings" in client.post(join, {"nickname": "Ned"}, follow=True).text
    assert roll(crew) == ["anne", "Ned"]


def test_an_outsider_sees_no_table_or_game_and_a_preview_no_member(client, muster, deal):
    crew = muster("Anne Bonny", "jack", dice=1)
    game = deal(crew, "Anne Bonny", "jack").lose_round()
    head, body = client.get(crew.get_absolute_url()).text.split("<body")
    assert ("Anne Bonny" in head, "Anne Bonny" in body) == (False, True)
    assert game.id not in body
    assert game.lobby.code not in body
    assert crew.code not in client.get(game.lobby.get_absolute_url()).text


def test_wrong_codes_are_limited_but_never_for_a_member(client, client_of, muster, person):
    crew = muster("anne")
    assert {client.get("/crews/0/").status_code for _ in range(WRONG_CODES.count)} == {404}
    assert [client.get(f"/crews/{code}/").status_code for code in ("0", crew.code)] == [429, 429]
    assert client_of(person("anne")).get(crew.get_absolute_url()).status_code == 200


def test_members_find_a_crew_whose_link_has_changed(client_of, muster, person):
    crew, jack = muster("anne", "jack"), client_of(person("jack"))
    owning.change_link(crew, person("anne"), crew.code)
    assert client_of(person("mary")).get(crew.get_absolute_url()).status_code == 404
    link = Crew.objects.get().get_absolute_url()
    assert jack.get(crew.get_absolute_url()).url == link
    assert jack.get(reverse("own_crew", args=[crew.pk])).url == link
    assert [link in jack.get(path).text for path in ("/", "/crews/")] == [True, True]


def test_the_list_counts_nobody_who_is_away(client_of, muster, deal, person):
    table = deal(muster("anne", "jack", dice=1), "anne", "jack").lose_round().lobby
    table.members.filter(user=person("jack")).update(away=True)
    assert "1 at the table" in client_of(person("anne")).get("/crews/").text


def test_a_guest_host_signs_up_and_comes_back_to_finish(client_of, gather, guest, roll):
    ned = guest("Ned")
    lobby, browser = gather(ned, "jack", private=True), client_of(ned)
    keep = reverse("keep_as_crew", args=[lobby.code])
    signup = re.search(r'href="([^"]*signup[^"]*)"', browser.get(keep, headers=HTMX).text)[1]
    assert browser.post(signup, {"username": "Ned", "password1": "a long phrase"}).url == keep

    for _ in range(2):
        assert browser.post(keep, {"name": "Sea Dogs"}).url == lobby.get_absolute_url()
    assert roll(Crew.objects.get()) == ["Ned", "jack"]


def test_following_the_news_of_a_crew_puts_it_away(client_of, gather, person):
    lobby, jack = gather("anne", "jack", private=True), person("jack")
    crew = keep_lobby(lobby, person("anne"), "Sea Dogs")
    button = re.search(r'hx-post="(/crews/[^"]*)"', str(knocks_region(jack.pk)))[1]
    assert client_of(jack).post(button).url == crew.get_absolute_url()
    assert "Sea Dogs" not in str(knocks_region(jack.pk))


def test_the_card_that_offers_a_crew_joins_it(client_of, gather, person, roll):
    lobby, jack = gather("anne", "jack"), person("jack")
    crew = keep_lobby(lobby, person("anne"), "Sea Dogs")
    button = re.search(r'hx-post="(/crews/[^"]*)"', str(knocks_region(jack.pk)))[1]
    assert client_of(jack).post(button, headers=HTMX)["HX-Redirect"] == lobby.get_absolute_url()
    assert roll(crew) == ["anne", "jack"]


def test_a_form_that_is_sent_twice_starts_one_slow_crew(rulesets, person):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(person("anne"))
    token = str(browser.get(reverse("new_crew")).context["csrf_token"])
    form = {"name": "海賊団", "ruleset": "snyd", "size": 3, "slow_seconds": DAY, "two_dice": "on"}
    urls = {
        browser.post(reverse("new_crew"), form | {"csrfmiddlewaretoken": token}).url
        for _ in range(2)
    }
    crew = Crew.objects.get()
    assert urls == {crew.get_absolute_url()}
    assert (crew.name, crew.size, crew.turn_seconds, crew.settings["dice"]) == ("海賊団", 3, DAY, 2)


@pytest.mark.parametrize("fate", ["retired", "deleted"])
def test_the_owner_edits_rules_whose_ruleset_has_gone(client_of, muster, person, fate):
    crew, anne = muster("anne"), client_of(person("anne"))
    pirate = Ruleset.objects.filter(slug="pirate")
    pirate.update(listed=False, faces=4) if fate == "retired" else pirate.delete()
    rules = reverse("change_crew_terms", args=[crew.pk])
    assert anne.get(rules).status_code == 200
    form = {"ruleset": "pirate", "size": 3, "dice": 3, "turn_seconds": 20}
    assert "20 seconds a turn" in anne.post(rules, form, follow=True).text
    crew.refresh_from_db()
    assert (crew.size, crew.settings["dice"], crew.settings["faces"]) == (3, 3, 6)


def test_the_tables_panel_is_sent_only_when_it_has_changed(client_of, muster, person):
    crew, jack = muster("anne", "jack"), client_of(person("jack"))
    poll = reverse("crew_table", args=[crew.pk])
    poll += "?seen=" + re.search(r'name="seen" value="(\w+)"', jack.get(poll).text)[1]
    assert jack.get(poll).text == ""
    table = call_crew(crew, person("anne")).table
    assert reverse("join_lobby", args=[table.code]) in jack.get(poll).text

    owning.remove_member(crew, person("anne"), person("jack").pk)
    gone = jack.get(poll)
    assert (gone.status_code, table.code in gone.text) == (286, False)


def test_pages_take_as_many_queries_however_much_is_played(client, client_of, muster, deal, person):
    crew, anne, counts = muster("anne", "jack", dice=1), client_of(person("anne")), []
    for names in (["jack"], ["mary", "will", "grace"]):
        other = muster(*names, "anne")
        for name in names:
            deal(crew, "anne", name).play_out()
        call_crew(other, person(names[0]))
        results.count_games()
        paths = ["/", "/crews/", crew.get_absolute_url(), f"{crew.get_absolute_url()}?period=all"]
        counts.append([len(queries_of(anne, path)) for path in paths])
    assert counts[0] == counts[1]
    assert not [sql for sql in queries_of(client, "/") if "crews_" in sql]
