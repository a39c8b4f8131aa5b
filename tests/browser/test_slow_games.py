"""Two people who are never there together, on a site that is restarted between their moves."""

import re
import time
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.table import Table, start_game
from tests.harness.processes import wait_until
from tests.harness.push import PushService

OUTAGE_SECONDS = 6  # A shorter one is not noticed.


def deadline_of(table):
    return datetime.fromisoformat(table.state.get_attribute("data-deadline"))


@pytest.fixture
def service():
    with PushService() as service:
        yield service


def test_a_slow_game_from_its_form_through_a_restart_to_its_end(own_site, service, phone, desktop):
    site = own_site
    other_game = start_game(site, ["Anne", "Mary"], clock=3 * 86400)
    anne = desktop("Anne", site=site)
    anne.goto("/lobbies/new/?ruleset=snyd")
    anne.get_by_label("Pace").select_option(label="Slow: 1 day a turn")
    anne.get_by_role("radio", name="2", exact=True).check()
    expect(anne.locator("#likely_length")).to_contain_text("2 players and 2 dice each")
    expect(anne.get_by_label("Seconds for a turn")).to_be_hidden()
    anne.get_by_role("button", name="Open the table").click()
    anne.wait_for_url(re.compile(r"/lobbies/[0-9A-Z]{6}/"))
    path = anne.url.removeprefix(site.url)

    gull = phone(site=site)
    gull.goto(path)
    gull.locator("#nickname").fill("Gull")
    gull.get_by_role("button", name="Take a seat").click()
    expect(gull.locator("#room_standing")).to_have_attribute("data-standing", "seated")
    cookies = {cookie["name"]: cookie["value"] for cookie in gull.context.cookies()}
    device = service.subscribe(site, cookies={"dice_session": cookies["dice_session"]})
    gull.goto("about:blank")

    # Snyd needs no shake here, and a move leads on to the next game.
    anne.get_by_role("button", name="Start the game").click()
    at_annes = Table(anne)
    at_annes.bid(2, 6)
    expect(anne.locator("#clock")).to_have_text("24h")
    deadline = deadline_of(at_annes)
    anne.get_by_role("link", name="Next game").click()
    anne.wait_for_url(f"**{other_game}")
    anne.goto("about:blank")
    push = device.wait_for("Your turn against Anne")
    assert (push.path, push.body) == (path, "Snyd, house rules · 24 hours left")

    stopped = time.monotonic()
    site.web.kill()
    time.sleep(OUTAGE_SECONDS)
    site.web.start()
    gull.goto("/")
    assert violations(gull) == []
    gull.get_by_role("link", name="Your turn").click()
    at_gulls = Table(gull)
    wait_until(lambda: deadline_of(at_gulls) != deadline, "the outage to be added")
    added = (deadline_of(at_gulls) - deadline).total_seconds()
    assert OUTAGE_SECONDS <= added <= time.monotonic() - stopped + 5

    # Nobody waits for the reveal: the caller sees it now, and Anne when she comes back.
    at_gulls.call_liar()
    recap = gull.get_by_role("dialog", name="The cups are up")
    expect(recap).to_contain_text("You called liar on Anne’s two 6s.")
    assert violations(gull) == []
    recap.get_by_role("button", name="On to the table").click()
    at_annes = Table(anne, path)
    missed = anne.get_by_role("dialog", name="What you missed")
    expect(missed).to_contain_text("Gull called liar on your two 6s.")
    with anne.expect_response(lambda answer: re.search(r"read=\w", answer.request.post_data or "")):
        anne.keyboard.press("Escape")
    with anne.expect_response("**/look/") as answer:
        anne.reload()
    assert 'id="recap"' not in answer.value.text()

    at_gulls.resign()
    expect(at_annes.state).to_have_attribute("data-phase", "over")
    expect(anne.get_by_role("link", name="Next game")).to_be_visible()
    assert len(device.pushes) == 1  # Gull was looking at every later turn.
