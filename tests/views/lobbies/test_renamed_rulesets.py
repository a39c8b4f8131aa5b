"""A ruleset's slug means that ruleset, and says so when it cannot be played."""

import re

import pytest
from django.forms import model_to_dict

from accounts.actions import create_token
from games.actions.lobbies import find_ruleset
from games.actions.rulesets import copy_ruleset, set_listed
from games.models import Lobby, Ruleset
from games.selectors.careers import career_of

PHONE = {
    "players-TOTAL_FORMS": 2,
    "players-INITIAL_FORMS": 0,
    "players-0-name": "Anne",
    "players-1-name": "Jack",
}


@pytest.fixture
def save(visit, rulesets):
    """Sends the admin's form for a ruleset, or for a new one. Gives its errors."""

    def save(ruleset=None, **changes):
        fields = model_to_dict(ruleset or Ruleset(name="New", slug="new"), exclude=["id"]) | changes
        path = f"{ruleset.pk}/change" if ruleset else "add"
        admin = visit("admin", is_staff=True, is_superuser=True)
        page = admin.post(f"/admin/games/ruleset/{path}/", fields)
        return {} if page.status_code == 302 else page.context["adminform"].form.errors

    return save


def picked(page):
    return re.findall(r'name="ruleset" value="([\w-]+)"[^>]* checked', page.text)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("slug", "Pirate"),
        ("slug", "pirate_wild"),
        ("name", "pirate  DICE"),
        ("name", "Pir\N{CYRILLIC SMALL LETTER A}te Dice"),
        ("former_slugs", "old PIRATE"),
    ],
)
def test_a_name_or_slug_that_could_pass_for_another_is_refused(save, field, value):
    errors = save(**{field: value})
    assert list(errors) == [field]
    assert "Pirate Dice" in errors[field][0]


def test_a_former_slug_is_taken_until_it_is_given_up(save, rulesets):
    assert not save(rulesets["dudo"], slug="perudo")
    assert save(slug="dudo") == {"slug": ["“dudo” already leads to “Dudo”."]}
    assert not save(Ruleset.objects.get(slug="perudo"), former_slugs="")
    assert not save(slug="dudo")


def test_a_stored_pair_stays_whole_and_the_preset_keeps_its_slug(save, rulesets, person, client):
    twin = Ruleset.objects.create(name="PIRATE DICE", slug="Pirate", position=1)
    found = [find_ruleset(slug, person("anne")) for slug in ("pirate", "PIRATE", "Pirate")]
    assert found == [rulesets["pirate"], rulesets["pirate"], twin]
    assert picked(client.get("/lobbies/new/?ruleset=pirate")) == ["pirate"]
    assert not save(twin, dice=3)
    assert not save(rulesets["pirate"], dice=3)


def test_old_slugs_lead_to_the_renamed_ruleset_everywhere(save, rulesets, visit, person):
    save(rulesets["dudo"], slug="cacho")
    save(Ruleset.objects.get(slug="cacho"), slug="perudo")
    anne = visit("anne")
    assert anne.get("/rules/dudo/?dice=3").url == "/rules/perudo/?dice=3"
    assert anne.get("/rules/Cacho/").url == "/rules/perudo/"
    for path, fields in (("/lobbies/new/", {"size": 2}), ("/one-phone/", PHONE)):
        assert picked(anne.get(f"{path}?ruleset=dudo")) == ["perudo"]
        anne.post(path, {"ruleset": "dudo"} | fields)
    anne.post("/practice/", {"ruleset": "dudo"})
    token = {"Authorization": f"Bearer {create_token(person('anne'), 'bot')}"}
    anne.post("/api/v1/lobbies", {"ruleset": "dudo", "size": 2}, "application/json", headers=token)
    assert [lobby.ruleset_slug for lobby in Lobby.objects.all()] == ["perudo"] * 4


def test_a_renamed_ruleset_is_one_game_in_its_lobbys_form_and_in_a_profile(
    save, rulesets, sit_down, visit, person
):
    before = sit_down(ruleset="dudo").move("leave", seat=1)
    save(rulesets["dudo"], slug="perudo")
    sit_down(ruleset="perudo").move("leave", seat=1)
    page = visit("anne").get(f"{before.lobby.get_absolute_url()}rules/")
    assert (picked(page), len(page.context["form"].offered)) == (["perudo"], len(rulesets))
    assert [results.played for results in career_of(person("anne")).results] == [2]


def test_a_retired_rulesets_card_stays_readable_and_offers_no_table(client, rulesets):
    set_listed(rulesets["dudo"], listed=False)
    page = client.get("/rules/dudo/").text
    assert "This game has been retired" in page
    assert "The count of 5s" in page
    assert "ruleset=dudo" not in page


def test_a_copy_is_a_trial_that_takes_no_slug_of_its_original(save, client, rulesets):
    save(rulesets["dudo"], slug="perudo")
    copied = copy_ruleset(Ruleset.objects.get(slug="perudo"))
    assert copied.slugs == ["perudo-copy-1"]
    assert client.get(copied.get_absolute_url()).status_code == 404
    assert copied.name not in client.get(f"/lobbies/new/?ruleset={copied.slug}").text


@pytest.mark.parametrize("path", ["/lobbies/new/", "/one-phone/"])
@pytest.mark.parametrize(
    ("slug", "why"), [("dudo", "Dudo has been retired"), ("chess", "not on offer here.")]
)
def test_no_game_is_picked_in_place_of_one_that_cannot_be_had(visit, rulesets, path, slug, why):
    set_listed(rulesets["dudo"], listed=False)
    anne = visit("anne")
    linked = anne.get(path, {"ruleset": slug})
    sent = anne.post(path, {"ruleset": slug, "size": 2} | PHONE)
    for page in (linked, sent):
        assert (page.text.count(why), picked(page)) == (1, [])
    assert not Lobby.objects.exists()


def test_practice_at_a_retired_game_says_so(client, rulesets):
    set_listed(rulesets["dudo"], listed=False)
    assert "Dudo has been retired" in client.post("/practice/", {"ruleset": "dudo"}).text
