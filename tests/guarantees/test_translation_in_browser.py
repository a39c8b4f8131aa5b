"""Whole games in a pseudo-language, with all that scripts and sockets write."""

import pytest
from playwright.sync_api import expect

from tests.browser.room import SharedPhone, open_one_phone
from tests.browser.table import Table, open_lobby, play_out
from tests.guarantees.untranslated import GUEST, HOST, PLAYER, WRITTEN, faults
from tests.harness.fixtures import UNHURRIED, watching
from tests.harness.pseudo_language import (
    LANGUAGE,
    Reader,
    compiled_locale,
    pseudo,
)
from tests.harness.sites import Site

# Reports the HTML of whatever changes, so that nothing is missed for being shown only briefly.
WATCH = """addEventListener("DOMContentLoaded", () => {
    const root = document.documentElement;
    shown(root.outerHTML);
    new MutationObserver(records => {
        const changed = records.flatMap(({target, addedNodes}) =>
            addedNodes.length ? [...addedNodes] : [target]);
        const elements = changed.map(node => node.outerHTML ? node : node.parentElement);
        for (const element of new Set(elements)) if (element) shown(element.outerHTML);
    }).observe(root, {
        subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN,
    });
})""".replace("SPOKEN", str(list(Reader.SPOKEN)))


@pytest.fixture(scope="module")
def shared_pseudo_site():
    variables = {"DJANGO_SETTINGS_MODULE": "tests.harness.pseudo_settings"}
    with Site(PSEUDO_LOCALE=compiled_locale(), **UNHURRIED, **variables) as site:
        yield site


@pytest.fixture
def site(shared_pseudo_site):
    with watching(shared_pseudo_site):
        yield shared_pseudo_site


def watch(page):
    """A set that grows to hold every line that the page ever shows or speaks."""
    lines = set()
    page.expose_function("shown", lambda html: lines.update(Reader(html).lines))
    page.add_init_script(WATCH)
    return lines


def press(page, english):
    page.get_by_role("button", name=pseudo(english)).first.click()


def ask_screen_reader(table):
    for question in table.page.locator("[data-ask]").all():
        question.dispatch_event("click")


def test_a_game_is_played_in_two_languages_at_one_table(site, desktop, phone, console_errors):
    path = open_lobby(site, [HOST, PLAYER], "snyd", dice=2)
    pages = desktop(HOST, locale=LANGUAGE), desktop(PLAYER), phone(locale=LANGUAGE)
    annas, yakovs, onlookers = map(watch, pages)
    anna, yakov, onlooker = (Table(page, path) for page in pages)

    yakov.say(WRITTEN)
    expect(anna.page.locator("#chat_lines")).to_contain_text(WRITTEN)
    press(anna.page, "Start the game")
    anna.wait_for("rolling")
    ask_screen_reader(anna)
    anna.roll()
    anna.wait_for("bidding")
    anna.page.locator("#typed_text").fill("99 6")
    anna.page.keyboard.press("Enter")
    expect(anna.notice).not_to_be_empty()
    anna.bid(2, 3)
    yakov.bid()
    expect(anna.liar_button).to_be_enabled()
    ask_screen_reader(anna)
    for button in ("#open_menu", "#menu_pause", "#resume"):
        anna.page.locator(button).click()
    anna.call_liar()
    play_out(anna, yakov)
    onlooker.wait_for("over")

    assert console_errors == []
    anna.page.context.set_offline(True)
    expect(anna.page.locator("#connection")).not_to_be_empty()
    anna.page.close()
    console_errors.clear()  # Each attempt to reconnect logged one.

    assert any(pseudo("No bid yet.") in line for line in annas)  # A script wrote it.
    assert faults(annas | onlookers) == []
    assert "Your turn." in yakovs
    assert [line for line in yakovs if "⟦" in line] == []


def test_a_round_is_bid_aloud_on_one_phone(site, phone):
    rules = {"aloud": True, "wild_ones": "until_bid"}
    path = open_one_phone(site, HOST, [HOST, PLAYER], "spot-on", **rules)
    page = phone(HOST, locale=LANGUAGE)
    lines = watch(page)
    table = SharedPhone(page, path)
    table.roll()
    table.go_round()
    page.locator("#enter_call").click()
    for field in ("quantity", "face", "bidder", "ones_bid"):
        page.locator(f"#call_form [name={field}]").last.check()
    page.locator("#show_call").click()
    table.confirm()
    assert faults(lines) == []


def test_a_practice_game_is_coached_replayed_and_reviewed(site, desktop):
    page = desktop(GUEST, locale=LANGUAGE)
    lines = watch(page)
    page.goto("/")
    page.locator("button[form=practice]").click()
    table = Table(page)
    table.wait_until_live()
    game = table.state.get_attribute("data-game")
    expect(page.locator("#coach_odds")).not_to_be_empty()
    table.bid()
    expect(page.locator("#call_liar, #ready")).to_be_enabled()
    for button in ("#open_menu", "#menu_resign", "#resign [value=leave]"):
        page.locator(button).click()
    expect(page.locator("#menu_resign")).to_have_count(0)
    play_out(table)

    page.goto(f"/games/{game}/")
    press(page, "Next move")
    expect(table.standing_bid).to_be_visible()
    page.keyboard.press("End")
    expect(table.result).not_to_be_empty()
    page.goto(f"/games/{game}/review/")
    assert faults(lines) == []
