import re

import pytest
from django.forms import model_to_dict
from django.urls import reverse

from games.actions.rulesets import copy_ruleset
from games.models import Ruleset
from games.rendering.picker import shortlist

FIRST = ["pirate", "snyd", "dudo", "chui-niu"]


def games(page):
    """The slugs that are shown at once, and those that are shown on request."""
    first, _, rest = page.text.partition('class="more-games"')
    return [re.findall(r'name="ruleset" value="([\w-]+)"', part) for part in (first, rest)]


@pytest.mark.parametrize(
    "path", ["/lobbies/new/", "/one-phone/", "/crews/new/", "/rules/", "/queue/"]
)
def test_a_few_games_come_first_and_each_has_its_line_and_origin(rulesets, client_of, person, path):
    page = client_of(person("anne")).get(path)
    assert games(page) == [FIRST, list(rulesets)[4:]]
    assert all(one.line in page.text and one.origin in page.text for one in rulesets.values())


def test_the_chosen_game_is_among_the_first(gather, client_of, person):
    lobby, anne = gather("anne", ruleset="calza"), client_of(person("anne"))
    for path in ("/lobbies/new/?ruleset=calza", reverse("change_terms", args=[lobby.code])):
        page = anne.get(path)
        assert games(page)[0] == [*FIRST, "calza"]
        assert "Peru" in page.text


def test_a_game_that_lacks_a_call_at_two_seats_says_so_where_it_may_be_a_duel(
    rulesets, client_of, person
):
    anne = client_of(person("anne"))
    person("jack")
    for path in ("/queue/", "/players/jack/challenge/"):
        assert re.findall(r'id="duel_([\w-]+)"', anne.get(path).text) == ["dudo", "calza"]


def test_an_admin_who_changes_the_rules_is_asked_about_the_words(rulesets, client_of, person):
    admin, marks = (
        client_of(person("anne", is_staff=True, is_superuser=True)),
        rulesets["taenkeboks"],
    )

    def save(**changes):
        page = f"/admin/games/ruleset/{marks.pk}/change/"
        return admin.post(page, model_to_dict(marks) | changes, follow=True).text

    assert "still true" not in save(turn_seconds=60)
    assert "Is its line still true? “Twelve rounds" in save(rounds=3)
    assert marks.description not in admin.get("/rules/taenkeboks/").text
    assert "still true" not in save(rounds=4, line="Four rounds.", description="As our pub plays.")
    assert "As our pub plays." in admin.get("/rules/taenkeboks/").text
    assert "As our pub plays." not in admin.get("/rules/taenkeboks/?rounds=9").text


def test_one_game_is_never_folded_away_by_itself(rulesets):
    five = list(rulesets.values())[:5]
    assert shortlist(five) == (five, [])


def test_the_admins_words_are_text_and_a_description_stands_in_for_a_line(rulesets, client):
    Ruleset.objects.create(slug="a", name="A", position=1, description="<i>Ours", origin="<u>Oslo")
    for path in ("/lobbies/new/", "/rules/", "/"):
        page = client.get(path)
        assert games(page)[0][0] == "a"
        assert ("&lt;i&gt;Ours" in page.text, "&lt;u&gt;Oslo" in page.text) == (True, True)


def test_only_a_preset_is_said_to_differ_from_the_preset(rulesets, gather, client):
    Ruleset.objects.filter(slug="stars").update(slug="stars-2", dice=3)
    Ruleset.objects.create(slug="stars", name="Ours", shake=True)
    lobby = gather("anne", ruleset="stars")
    assert [change.key for change in client.get("/rules/stars-2/").context["changes"]] == ["dice"]
    for path in ("/rules/stars/", lobby.get_absolute_url()):
        assert "What is different here" not in client.get(path).text
    assert not copy_ruleset(rulesets["snyd"]).preset
