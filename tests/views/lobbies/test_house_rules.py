"""A stored ruleset leaves some settings out at their defaults, which no way in may trip over."""

import html
import re

import pytest

from games.engine import PRESETS
from games.engine.settings import GROUPS
from games.models import Lobby
from games.social.crews.models import Crew

both_ways = pytest.mark.parametrize(
    ("slug", "changed"),
    [
        ("classic", {"penalty": "loser_takes_mark", "rounds": 3, "liar_by": "anyone"}),
        ("chui-niu", {"least_opening": "one", "liar_by": "turn"}),
    ],
)


@pytest.fixture
def anne(visit, rulesets):
    return visit("anne")


def chosen(page):
    """The house rules that a page's form starts with."""
    form = page.context["form"]
    return {key: form[key].value() for key in form.setting_keys if form[key].value()}


def as_sent(changed):
    return {key: str(value) for key, value in changed.items()}


@both_ways
def test_they_go_from_a_link_to_a_table_and_back_to_a_link(anne, slug, changed):
    card = anne.get(f"/rules/{slug}/", changed)
    assert card.context["rules"] == PRESETS[slug].rules.changed(changed)
    hosting = html.unescape(re.search(r'href="(/lobbies/new/\?[^"]+)', card.text)[1])
    sent = chosen(anne.get(hosting))
    room = anne.post("/lobbies/new/", {"ruleset": slug, "size": 4, **sent}, follow=True)
    assert Lobby.objects.get().house_rules == changed
    link = html.unescape(re.search(rf'href="(/rules/{slug}/[^"]*)', room.text)[1])
    assert anne.get(link).context["rules"] == card.context["rules"]


@both_ways
def test_a_host_sets_them_between_games_and_takes_them_back(anne, slug, changed):
    page = anne.post("/lobbies/new/", {"ruleset": slug, "size": 4}).url + "rules/"
    anne.post(page, {"ruleset": slug, **changed})
    assert Lobby.objects.get().house_rules == changed
    assert chosen(anne.get(page)) == as_sent(changed)
    anne.post(page, {"ruleset": slug})
    assert Lobby.objects.get().rules == PRESETS[slug].rules


@both_ways
def test_one_phone_keeps_them(anne, slug, changed):
    players = {"players-0-name": "Anne", "players-1-name": "Jack"}
    players |= {"players-TOTAL_FORMS": 2, "players-INITIAL_FORMS": 0}
    anne.post("/one-phone/", {"ruleset": slug, **players, **changed})
    assert Lobby.objects.get().house_rules == changed


@both_ways
def test_a_crew_keeps_them(anne, slug, changed):
    anne.post("/crews/new/", {"name": "Sea Dogs", "ruleset": slug, "size": 4, **changed})
    crew = Crew.objects.get()
    assert crew.new_table().house_rules == changed
    assert chosen(anne.get(f"/crews/own/{crew.pk}/rules/")) == as_sent(changed)


@pytest.mark.parametrize("model", [Lobby, Crew])
def test_what_version_1_stored_has_no_house_rules_and_can_be_given_some(anne, model):
    stored = {
        **{"dice": 5, "faces": 6, "bid_order": "quantity_first", "wild_ones": "always"},
        **{"bid_ones": True, "stair": False, "penalty": "loser_loses_one", "exact_call": "off"},
        **{"palifico": False, "opener": "loser"},
    }
    terms = {"name": "Sea Dogs", "ruleset": "classic", "size": 4}
    home = anne.post("/lobbies/new/" if model is Lobby else "/crews/new/", terms).url
    model.objects.update(settings=stored, base_settings=stored)
    page = f"{home}rules/" if model is Lobby else f"/crews/own/{model.objects.get().pk}/rules/"
    assert "Classic, house rules" not in anne.get(home).text
    assert chosen(anne.get(page)) == {}
    anne.post(page, terms | {"liar_by": "anyone"})
    assert model.objects.get().settings == stored | {"liar_by": "anyone"}
    assert "Classic, house rules" in anne.get(home).text


@pytest.mark.parametrize("page", ["/lobbies/new/", "/one-phone/", "/crews/new/", "/rules/dudo/"])
def test_every_setting_is_under_its_groups_heading(anne, page):
    groups = re.findall(
        r'setting-group">\s*<legend>(\w+)(.*?)</fieldset', anne.get(page).text, re.S
    )
    shown = {heading: re.findall(r'<select name="(?!shake)(\w+)', rest) for heading, rest in groups}
    assert shown == {heading: list(group) for heading, group in GROUPS.items()}


@pytest.mark.parametrize(
    ("slug", "changed", "field", "advice"),
    [
        ("dudo", {"penalty": "loser_takes_mark"}, "penalty", "turn both off"),
        ("calza", {"exact_call": "off"}, "exact_by", "leave it to the player on turn"),
        ("stars", {"wild_ones": "never"}, "bid_order", "Stars need ones to be always wild"),
        ("taenkeboks", {"rounds": "31"}, "rounds", "must be from 1 to 30"),
        ("taenkeboks", {"rounds": "-3"}, "rounds", "must be from 1 to 30"),
        ("taenkeboks", {"rounds": "9" * 5000}, "rounds", "must be from 1 to 30"),
    ],
)
def test_a_refusal_is_at_the_setting_that_needs_changing(anne, slug, changed, field, advice):
    page = anne.post("/lobbies/new/", {"ruleset": slug, "size": 4, **changed})
    assert list(page.context["form"].errors) == [field]
    assert advice in page.text
    assert f'<a href="#id_{field}">' in page.text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("bid_order=Ones-High", {"bid_order": "ones_high"}),
        ("penalty=+loser+takes%20%20MARK+", {"penalty": "loser_takes_mark"}),
        ("least_opening=above\N{EN DASH}players", {"least_opening": "above_players"}),
        ("rounds=\N{FULLWIDTH DIGIT TWO}\N{FULLWIDTH DIGIT ZERO}", {"rounds": 20}),
        ("rounds=\N{ARABIC-INDIC DIGIT SEVEN}&dice=03", {"dice": 3, "rounds": 7}),
    ],
)
def test_a_links_values_are_read_as_people_type_them(client, rulesets, typed, meant):
    card = client.get(f"/rules/classic/?{typed}")
    assert card.context["rules"] == PRESETS["classic"].rules.changed(meant)
    assert chosen(client.get(f"/lobbies/new/?ruleset=classic&{typed}")) == as_sent(meant)


def test_a_links_size_may_be_in_any_script(client, rulesets):
    page = client.get("/lobbies/new/?size=\N{DEVANAGARI DIGIT THREE}")
    assert page.context["form"]["size"].value() == "3"
