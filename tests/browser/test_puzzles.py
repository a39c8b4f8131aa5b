"""A new guest plays a day's puzzles, and a player tries a mistake again."""

import re

from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.table import Table, cast, start_game
from tests.training.puzzles.solving import BEST, WORST

LAY_OUT = "from tests.training.puzzles.solving import lay_out; lay_out()"


def move(page, code):
    return page.locator(f'button[value="{code}"]')


def test_a_new_guest_plays_the_days_five(site, phone):
    site.shell("from games.training.puzzles.models import Day; Day.objects.all().delete()")
    # It is never within hours of midnight there, since the zone is picked by the time in UTC.
    hour = int(site.shell("from django.utils import timezone; print(timezone.now().hour)"))
    zone = f"Etc/GMT{hour - 12 or 1:+d}"
    page = phone(timezone_id=zone, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/daily/")
    expect(page.get_by_text("still being dealt")).to_be_visible()
    site.shell(LAY_OUT)
    expect(page.get_by_role("heading", name="What is your move?")).to_be_visible()
    assert {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}[
        "dice_zone"
    ] == zone
    found = violations(page)

    other_tab = page.context.new_page()
    other_tab.goto("/daily/")
    move(page, WORST[0]).dblclick()
    expect(page.locator("#verdict")).to_be_focused()
    expect(page.locator(".chosen")).not_to_contain_text("100 points")
    found += violations(page)
    move(other_tab, BEST[0]).click()
    expect(other_tab.get_by_text("Your first choice stands.")).to_be_visible()
    other_tab.close()

    for choice in BEST[1:]:
        page.get_by_role("link", name="Next puzzle").click()
        move(page, choice).press("Enter")
        expect(page.get_by_role("heading", name="Well played")).to_be_in_viewport()
    page.get_by_role("link", name="Your result").click()
    expect(page.locator(".streaks dd")).to_have_text(["1 day", "1 day"])
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    line = page.evaluate("navigator.clipboard.readText()")
    assert re.search(rf": [🟨🟥]🟩🟩🟩🟩 4\d\d/500 {site.url}/daily/$", line)
    assert found + violations(page) == []


def test_a_mistake_is_tried_again_from_the_tables_end(site, phone):
    names = cast("Anne", "Jack")
    path = start_game(site, names, dice=2)
    anne, jack = Table(phone(names[0]), path), Table(phone(names[1]), path)
    anne.bid(4, 6)
    jack.call_liar()
    anne.resign()
    anne.see_result()
    page = anne.page
    page.get_by_role("link", name="Try again").click()
    move(page, "4x6").click()
    expect(page.locator(".chosen")).to_contain_text("Played in the game")
    page.get_by_role("link", name="Your result").click()
    expect(page.get_by_text("You put right 0 of 1 mistake.")).to_be_visible()
    assert violations(page) == []
