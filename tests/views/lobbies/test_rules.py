import pytest

from games.engine import PRESETS
from games.models import Ruleset


def test_every_preset_has_a_card_and_a_place_in_the_index(client, rulesets):
    index = client.get("/rules/").text
    for slug in PRESETS:
        assert f'href="/rules/{slug}/"' in index
        card = client.get(f"/rules/{slug}/").text
        assert "The count of 5s" in card
        assert "What is different here" not in card
        assert ("by shaking their phone" in card) == PRESETS[slug].shake


def test_a_link_carries_house_rules_to_the_card_and_on_to_a_new_table(client, rulesets):
    page = client.get("/rules/snyd/?dice=3&stair=Off&shake=no&utm_source=chat")
    assert "starts with three dice" in page.text
    assert "is a stair" not in page.text
    assert [change.key for change in page.context["changes"]] == ["dice", "stair", "shake"]
    assert "?ruleset=snyd&amp;dice=3&amp;stair=false&amp;shake=false" in page.text


def test_the_form_leads_to_a_tidy_link(client, rulesets):
    assert client.get("/rules/pirate/?dice=3&faces=6&stair=").url == "/rules/pirate/?dice=3"


@pytest.mark.parametrize(
    ("query", "reason"),
    [("dice=seven", "Dice each must be 1, 2"), ("palifico=true", "Palifico needs ones to be")],
)
def test_senseless_rules_get_a_reason_and_no_card(client, rulesets, query, reason):
    page = client.get(f"/rules/pirate/?{query}")
    assert page.status_code == 422
    assert reason in page.text
    assert "The aim" not in page.text


def test_an_edited_preset_says_how_it_differs_and_drops_its_stale_description(client, rulesets):
    Ruleset.objects.filter(slug="pirate").update(dice=2)
    page = client.get("/rules/pirate/").text
    assert "starts with two dice" in page
    assert "(usually: 5)" in page
    assert "Five dice" not in page


def test_an_unlisted_ruleset_is_for_staff_alone(visit, rulesets):
    Ruleset.objects.create(name="Trial", slug="trial", listed=False)
    for client, shown in ((visit("anne"), False), (visit("jack", is_staff=True), True)):
        assert client.get("/rules/trial/").status_code == (200 if shown else 404)
        assert ("Trial" in client.get("/rules/").text) == shown


def test_ones_are_drawn_and_named_as_stars_only_under_stars(client, rulesets):
    stars = client.get("/rules/stars/").text.split('class="rules-card"')[1].split("<form")[0]
    assert 'aria-label="star, wild"' in stars
    assert stars.count("die f1") == stars.count("die f1 star") > 0
    assert "1s" not in stars
    assert "die f1 star" not in client.get("/rules/stars/?bid_order=aces").text


def test_a_card_for_marks_ends_with_the_places_and_who_buys(client, rulesets):
    page = client.get("/rules/taenkeboks/?rounds=6").text
    assert '<th scope="row">Anne</th><td>3</td><td>3</td>' in page
    assert "Anne buys the round." in page
    assert 'The end <span class="tag accent">changed' in page
