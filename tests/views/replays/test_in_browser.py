import json
import re
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.audit import violations

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
TOO_OFTEN = {"status": 429, "content_type": "text/plain", "body": "Asked too often."}
BROKEN_WORDS = r"""() => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (text.parentElement.closest("code, .visually-hidden")) continue;
        for (const word of text.data.matchAll(/\p{L}+/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map((box) => box.top));
            if (lines.size > 1) broken.push(`${word[0]} in ${text.parentElement.outerHTML}`);
        }
    }
    return broken;
}"""


@cache
def _played_on(site):
    code = "from tests.views.replays.stored_games import play"
    return site.shell(f"{code}; print(play('classic', 'Calico', 'Bonny', 'Read', dice=3))")


@pytest.fixture
def game(site):
    return f"/games/{_played_on(site)}/"


def log_of(page, game):
    return page.request.get(f"{game}record/").json()["log"]


def expect_move(page, move):
    expect(page.locator("#table_state")).to_have_attribute("data-version", str(move))
    expect(page.get_by_role("slider", name="Move")).to_have_value(str(move))


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_buttons_and_arrow_keys_step_by_move_and_by_round(desktop, game):
    page = desktop()
    log = log_of(page, game)
    rolls = [index for index, entry in enumerate(log) if entry["type"] == "roll"]
    page.goto(game)
    expect(page.locator(".seat .die[role=img]")).to_have_count(9)
    expect(page.get_by_role("button", name="Previous move")).to_be_disabled()

    for name, move in [("Next move", 1), ("Next round", rolls[1]), ("Previous move", rolls[1] - 1)]:
        press(page, name)
        expect_move(page, move)
    expect(page.locator("#table_verdict")).to_be_visible()
    press(page, "Previous round")
    expect_move(page, 0)

    for key in ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", *["ArrowRight"] * 2, "ArrowLeft"]:
        page.keyboard.press(key)
    expect_move(page, rolls[2] + 1)
    page.keyboard.press("End")
    expect_move(page, len(log) - 1)
    expect(page.locator("#table_result")).to_contain_text("wins")


def test_one_seats_replay_shows_only_their_hand_and_has_a_link(phone, game):
    page = phone(permissions=["clipboard-read", "clipboard-write"])
    hand = log_of(page, game)[0]["hands"][1]
    page.goto(game)
    page.get_by_label("Whose dice to see").select_option(label="As Bonny")
    page.get_by_role("slider", name="Move").fill("1")
    expect_move(page, 1)
    page.get_by_role("button", name="Link to this move").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    expect(page).to_have_url(re.compile(r"\?move=1&seat=1$"))

    page.goto(page.evaluate("navigator.clipboard.readText()"))
    expect_move(page, 1)
    dice = page.locator("#table_hand .die")
    assert [int(die.get_attribute("aria-label")) for die in dice.all()] == sorted(hand)
    expect(page.locator(".seat .die[role=img]")).to_have_count(0)
    expect(page.locator("#caption")).to_have_text(re.compile(r"^Calico bid \w+ \ds?\.\s*$"))
    expect(page.get_by_role("button", name="Next move")).to_be_in_viewport(ratio=1)
    expect(page.locator("#table_hand")).to_be_in_viewport(ratio=1)


def test_the_keys_go_on_working_after_a_seat_is_chosen(desktop, game):
    page = desktop()
    rolls = [index for index, entry in enumerate(log_of(page, game)) if entry["type"] == "roll"]
    page.goto(game)
    menu = page.get_by_label("Whose dice to see")
    menu.focus()
    for key in ("ArrowDown", "ArrowRight"):  # From the keyboard, down is still the menu's.
        page.keyboard.press(key)
    expect_move(page, 1)
    expect(menu).to_have_value("0")

    menu.dispatch_event("pointerdown")
    menu.select_option(label="As Bonny")
    page.keyboard.press("ArrowDown")
    expect_move(page, rolls[1])
    expect(menu).to_have_value("1")


def test_no_name_breaks_in_the_middle_of_a_word(site, phone):
    code = "from tests.views.replays.stored_games import play"
    names = ("Wolfeschlegelsteinhausen", "Featherstonehaughsdottir")
    game = site.shell(f"{code}; print(play('classic', *{names}, dice=2))")
    page = phone()
    call = [entry["type"] for entry in log_of(page, f"/games/{game}/")].index("liar")
    for width in (360, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        for address in (f"?move={call}", "?move=999", "review/"):
            page.goto(f"/games/{game}/{address}")
            assert page.evaluate(BROKEN_WORDS) == [], (width, address)


def test_the_reviews_date_is_the_readers_own(phone, game):
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):  # Never on the same day.
        page = phone(timezone_id=zone, locale="en-GB")
        page.goto(f"{game}review/")
        shown = page.locator(".eyebrow time")
        day = datetime.fromisoformat(shown.get_attribute("datetime")).astimezone(ZoneInfo(zone))
        expect(shown).to_have_text(re.compile(rf"^{day.day} {day:%b}t? {day.year}$"))


def test_the_captain_says_why_he_did_not_answer_and_can_be_asked_again(phone, game, console_errors):
    page = phone()
    page.route("**/captain/*/", lambda route: route.abort())
    page.goto(f"{game}review/")
    opinion = page.locator(".opinion").first
    expect(opinion.get_by_role("alert")).to_contain_text("can’t be reached")
    expect(opinion.get_by_text("Asking the Captain")).to_be_hidden()

    page.route("**/captain/*/", lambda route: route.fulfill(**TOO_OFTEN), times=1)
    opinion.get_by_role("button", name="Try again").click()
    expect(opinion.get_by_role("alert")).to_have_text(TOO_OFTEN["body"])

    page.unroute_all()
    opinion.get_by_role("button", name="Try again").click()
    expect(opinion).to_contain_text("The Captain might have")
    console_errors[:] = [error for error in console_errors if "ERR_FAILED" not in error]


def test_a_download_that_is_refused_shows_why(desktop, game):
    page = desktop("Calico")
    page.goto("/history/")
    with page.expect_download():
        page.get_by_role("link", name="Download all").click()
    page.context.clear_cookies()
    page.get_by_role("link", name="Download all").click()
    expect(page.get_by_role("heading", name="Log in")).to_be_visible()


def test_autoplay_runs_to_the_end_and_stops(desktop, game):
    page = desktop()
    last = len(log_of(page, game)) - 1
    page.goto(f"{game}?move={last - 2}")
    press(page, "Autoplay")
    expect_move(page, last)
    expect(page.get_by_role("button", name="Autoplay")).to_have_attribute("aria-pressed", "false")


def test_a_lost_connection_is_told_and_the_next_step_recovers(desktop, game, console_errors):
    page = desktop()
    page.goto(game)
    page.context.set_offline(True)
    press(page, "Next move")
    expect(page.locator("#caption")).to_contain_text("could not be loaded")
    page.context.set_offline(False)
    press(page, "Next move")
    expect_move(page, 2)
    console_errors[:] = [error for error in console_errors if "DISCONNECTED" not in error]


def test_a_review_leads_from_its_verdict_to_a_turning_point_on_the_table(phone, game):
    page = phone("Bonny")
    page.goto(game)
    expect(page.get_by_role("heading", name="The dice check passed")).to_be_visible()
    page.get_by_role("link", name="Review the game").click()
    expect(page.get_by_text(re.compile(r"the odds: you won \d+ of your"))).to_be_visible()
    expect(page.get_by_role("img", name="dice, round by round")).to_have_count(3)
    page.locator("main summary").first.click()
    expect(page.locator("main details").first.get_by_text("The coach would").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    point = page.locator(".turning-points > li").last
    expect(point).to_contain_text("The Captain might have")
    sentence = point.locator("p").first.text_content()
    point.get_by_role("link", name="Jump to round").click()
    expect(page.locator("#caption")).to_have_text(sentence)


def test_all_my_games_download_as_a_file_that_verifies(desktop, site, game):
    page = desktop("Read")
    page.goto(game)
    with page.expect_download() as download:
        page.evaluate("location.assign('/history/export/')")
    verdicts = site.manage("verify", "--json", download.value.path()).stdout.splitlines()
    assert [json.loads(verdict)["turn"] for verdict in verdicts] == [None]


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_pages_meet_wcag_aa(phone, game, theme):
    page = phone("Bonny", color_scheme=theme)
    call = [entry["type"] for entry in log_of(page, game)].index("liar")
    replays = [f"{game}?{query}" for query in ("move=1&seat=0", f"move={call}", "move=999")]
    for address in [*replays, f"{game}review/", "/players/Bonny/"]:
        page.goto(address)
        page.locator("main details").evaluate_all("all => all.forEach(one => one.open = true)")
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        results = Axe().run(page, options=WCAG)
        assert not results.violations_count, f"{address}\n{results.generate_report()}"


def test_an_honour_in_the_review_opens_the_replay_at_its_move(phone, game):
    page = phone()
    page.goto(f"{game}review/")
    honour = page.get_by_role("list", name="Honours").get_by_role("link", name="Best call")
    caller = honour.locator("bdi").inner_text()
    assert violations(page) == []
    honour.click()
    expect(page.locator("#caption")).to_contain_text(f"{caller} called")
