import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import violations

LOBBY = re.compile(r"/lobbies/\w{6}/$")


@pytest.fixture
def page(site, phone):
    page = phone()
    page.goto("/")
    page.get_by_role("link", name="One phone").tap()
    page.wait_for_url("**/one-phone/")
    return page


def type_names(page, *names):
    page.get_by_label("Player 1").tap()
    for name in names:
        page.keyboard.type(name)
        page.keyboard.press("Enter")


def button(page, name):
    return page.get_by_role("button", name=name)


def rows(page):
    return page.locator("#player_rows :is([type=text], bdi)").evaluate_all(
        "all => all.map(one => one.value ?? one.textContent)"
    )


def start(page):
    with page.expect_navigation():
        button(page, "Start the game").tap()


def test_names_are_typed_put_in_order_corrected_and_remembered(page):
    type_names(page, "Anne", "Jack", "Olga", "anne")
    assert rows(page) == ["Anne", "Jack", "Olga", "anne", ""]
    page.keyboard.press("Enter")
    expect(button(page, "Start the game")).to_be_focused()
    expect(button(page, "Start the game")).to_be_in_viewport(ratio=1)

    button(page, "Move Jack earlier").press("Enter")
    expect(button(page, "Move Jack earlier")).to_be_focused()
    expect(page.locator("#players_news")).to_have_text("Jack is player 1.")
    button(page, "Remove Olga").press("Enter")
    expect(page.locator("#players_news")).to_have_text("Olga is not playing.")
    assert violations(page) == []

    start(page)
    twin = page.get_by_label("Player 3")
    expect(twin).to_be_focused()
    expect(twin).to_have_accessible_description(re.compile("Two players are called “anne”"))
    assert violations(page) == []
    twin.fill("Anne B")
    expect(page.get_by_text("Two players are called")).to_be_hidden()
    start(page)
    expect(page).to_have_url(LOBBY)
    page.goto("/one-phone/")
    assert rows(page) == ["Jack", "Anne", "Anne B", ""]


def test_a_table_holds_eight_and_shuffles_them(page):
    page.evaluate("Math.random = () => 0")
    type_names(page, *"ABCDEFG")
    button(page, "Add Bosun").tap()
    assert rows(page) == [*"ABCDEFG", "Bosun"]
    expect(button(page, "Add Captain")).to_be_disabled()
    button(page, "Shuffle").tap()
    assert rows(page) == ["Bosun", *"GFEDCBA"]
    expect(page.locator("#players_news")).to_contain_text("The order is now Bosun, G, F")
    button(page, "Remove A").tap()
    assert rows(page) == ["Bosun", *"GFEDCB", ""]


def test_bots_decide_how_to_bid_until_the_owner_does(page):
    aloud, tapped = (page.get_by_role("radio", name=way) for way in ("Aloud", "Tapped"))
    type_names(page, "Anne")
    button(page, "Add Bosun").tap()
    expect(tapped).to_be_checked()
    button(page, "Remove Bosun").tap()
    expect(aloud).to_be_checked()

    aloud.tap()
    button(page, "Add Captain").tap()
    page.get_by_text("Game: Snyd").tap()
    page.get_by_role("radio", name="Dudo", exact=True).tap()
    expect(page.get_by_text("Game: Dudo")).to_be_visible()
    start(page)
    alert = page.get_by_role("main").get_by_role("alert")
    expect(alert).to_contain_text("A bot cannot hear a bid")
    expect(alert).to_be_in_viewport()
    assert rows(page) == ["Anne", "Captain", ""]
    tapped.tap()
    start(page)
    expect(page).to_have_url(LOBBY)
    expect(page.get_by_role("heading", name="Dudo")).to_be_attached()
