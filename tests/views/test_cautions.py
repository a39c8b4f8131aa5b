"""Rules that can hardly be played are warned of wherever they are set, and never refused."""

import re

import pytest
from django.forms import model_to_dict
from django.utils.html import strip_tags

from games.models import Lobby, Ruleset

WARNING = "These rules can hardly be played."
SPOILT = {"ruleset": "classic", "faces": "2", "bid_ones": "false"}


@pytest.mark.parametrize(
    "page", ["/lobbies/new/", "/one-phone/", "/house-rules/cautions/", "/rules/classic/"]
)
def test_a_form_warns_of_the_rules_that_it_shows(client, rulesets, page):
    assert WARNING in client.get(page, SPOILT).text
    assert WARNING not in client.get(page, SPOILT | {"faces": "3"}).text


@pytest.mark.parametrize("wrong", [{"faces": "nine"}, {"wild_ones": "never"}, {"ruleset": "poker"}])
def test_what_is_invalid_is_left_to_the_forms_errors(client, rulesets, wrong):
    answer = client.get("/house-rules/cautions/", SPOILT | wrong)
    assert (answer.status_code, strip_tags(answer.text).strip()) == (200, "")


def test_the_table_opens_all_the_same_and_its_form_goes_on_warning(client_of, person, rulesets):
    anne = client_of(person("anne"))
    lobby = anne.post("/lobbies/new/", SPOILT | {"size": 4}).url
    assert Lobby.objects.get().rules.faces == 2
    assert WARNING in anne.get(f"{lobby}rules/").text


def test_an_admin_is_warned_on_saving(client_of, person, rulesets):
    admin, classic = (
        client_of(person("anne", is_staff=True, is_superuser=True)),
        rulesets["classic"],
    )
    page = f"/admin/games/ruleset/{classic.pk}/change/"
    form = {key: value for key, value in model_to_dict(classic).items() if value is not None}
    assert WARNING not in admin.post(page, form, follow=True).text
    assert WARNING in admin.post(page, form | SPOILT, follow=True).text


def test_an_open_lobby_goes_by_its_own_copy_of_its_ruleset(client_of, person, rulesets):
    anne = client_of(person("anne"))
    anne.post("/lobbies/new/", {"ruleset": "classic", "size": 4})
    Ruleset.objects.filter(slug="classic").update(wild_ones="never")
    asked = {"ruleset": "classic", "faces": "2"}
    assert WARNING not in anne.get("/house-rules/cautions/", asked).text
    asked["lobby"] = Lobby.objects.get().code
    assert WARNING in anne.get("/house-rules/cautions/", asked).text


def warned_at(answer):
    return re.findall(r'id="caution_(\w+)"[^>]*><p', answer.text)


@pytest.mark.parametrize("page", ["/lobbies/new/", "/house-rules/cautions/"])
@pytest.mark.parametrize(
    ("asked", "settings"),
    [
        ({"ruleset": "pirate", "rounds": 5}, ["rounds"]),
        ({"ruleset": "taenkeboks", "rounds": 5}, []),
        ({"ruleset": "calza", "size": 2}, ["palifico", "exact_call"]),
        ({"ruleset": "calza", "size": 3}, []),
        ({"ruleset": "spot-on", "exact_by": "others", "size": 2}, ["exact_by"]),
    ],
)
def test_a_caution_is_beside_its_setting(client, rulesets, page, asked, settings):
    assert warned_at(client.get(page, asked)) == settings


def test_an_open_lobbys_form_knows_its_size(client_of, person, rulesets):
    anne = client_of(person("anne"))
    lobby = anne.post("/lobbies/new/", {"ruleset": "spot-on", "exact_by": "others", "size": 2}).url
    form = anne.get(f"{lobby}rules/")
    assert warned_at(form) == ["exact_by"]
    asks = re.search(r'hx-get="(/house-rules/cautions/[^"]+)', form.text)[1].replace("&amp;", "&")
    assert warned_at(anne.get(f"{asks}&ruleset=dudo")) == ["palifico", "exact_call"]
