"""A call told in beats, the ending, and the hints of a first game."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.room import SharedPhone, open_one_phone
from tests.browser.table import Table, cast, start_game
from tests.browser.test_table_phone import OFF_SCREEN, SMALL_TARGETS

SIZES = [(360, 640), (390, 844), (1366, 650), (1920, 1080)]
# At each beat, which parts of the story can be seen once they stop moving. Then what was felt.
WATCH = """() => {
    window.story = [], window.buzzes = [], window.moved = false;
    navigator.vibrate = pattern => buzzes.push(pattern.length);
    const parts = {
        doubt: ".doubt", dice: ".seat .spill", ruling: ".called .stamp",
        cost: "#table_own_verdict .cost", podium: "#table_standings",
    };
    const seen = part => table.querySelector(parts[part]).checkVisibility({opacityProperty: true});
    new MutationObserver(() => {
        moved ||= document.querySelector(".tabletop").getAnimations({subtree: true}).length > 0;
        document.getAnimations().forEach(animation => animation.cancel());
        story.push(Object.keys(parts).filter(seen).join(" "));
    }).observe(table, {attributeFilter: ["data-to-come"]});
}"""
NOTE_TONES = """() => {
    const start = OscillatorNode.prototype.start;
    window.tones = [];
    OscillatorNode.prototype.start = function (at) {
        tones.push(this.frequency.value);
        start.call(this, at);
    };
}"""
CUT_SHORT = """() => [...document.querySelectorAll("#table :is(bdi, h2, p, strong)")]
    .filter(words => words.checkVisibility() && !words.closest(".visually-hidden"))
    .filter(words => words.clientWidth && words.scrollWidth > words.clientWidth + 1)
    .map(words => words.textContent)"""


def fits(page, essentials):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")
        assert page.evaluate(OFF_SCREEN, essentials) == [], width
        assert page.evaluate(CUT_SHORT) == [], width
        assert page.locator("#table").evaluate("e => e.scrollHeight <= e.clientHeight"), width
    page.set_viewport_size({"width": 360, "height": 640})
    assert page.evaluate(SMALL_TARGETS) == []


@pytest.mark.parametrize("motion", [True, False])
def test_a_call_is_told_in_beats_and_a_latecomer_sees_how_it_ended(site, phone, motion):
    names = cast("Anne", "Jack")
    path = start_game(site, names)
    anne, jack = (Table(phone(name, motion=motion), path) for name in names)
    anne.bid(10, 5)
    anne.page.evaluate(WATCH)
    jack.call_liar()
    anne.page.wait_for_function("() => story.length === 6")
    told = ["doubt", "doubt dice", "doubt dice", "dice ruling", *["dice ruling cost"] * 2]
    assert anne.page.evaluate("story") == told
    assert anne.page.evaluate("moved") is motion
    counted = anne.page.locator(".seat .match").count()
    assert len(anne.page.evaluate("buzzes")) == counted + 3  # With the doubt, verdict and cost.
    assert anne.heard[-1].endswith(f"It was a lie. {names[1]} caught you. You lose a die.")

    anne.page.reload()
    assert anne.page.locator("#table").get_attribute("data-to-come") is None
    assert anne.page.locator(".called .stamp").text_content() == "It was a lie"
    expect(anne.seat(0).locator(".portrait")).to_have_attribute("data-mood", "caught")
    expect(anne.page.locator(".shout")).to_have_css("opacity", "0")


def test_a_bidder_who_is_neither_caught_nor_vindicated_still_hears_the_verdict(site, phone):
    names = cast("Anne", "Jack")
    path = start_game(site, names, "spot-on")
    anne, jack = (Table(phone(name), path) for name in names)
    anne.page.evaluate(NOTE_TONES)
    anne.bid(10, 5)
    jack.page.locator("#call_exact").click()
    expect(anne.own_verdict).to_have_attribute("data-mood", "")
    expect(anne.page.locator("[data-to-come]")).to_have_count(0)
    assert 98 in anne.page.evaluate("tones"), "The low note of a bid that did not hold."


def test_a_call_that_was_missed_with_the_connection_is_shown_at_once(site, phone, console_errors):
    names = cast("Anne", "Jack")
    path = start_game(site, names)
    anne, jack = (Table(phone(name), path) for name in names)
    anne.bid()
    anne.page.evaluate(WATCH)
    anne.page.context.set_offline(True)
    expect(anne.page.locator("html")).to_have_attribute("data-offline", "")
    jack.call_liar()
    anne.page.context.set_offline(False)
    expect(anne.own_verdict).to_be_visible()
    assert anne.page.evaluate("story") == []
    console_errors[:] = [error for error in console_errors if "DISCONNECTED" not in error]


def test_eight_long_names_fit_every_screen_from_the_first_bid_to_the_podium(site, phone):
    names = cast(*(f"Bartholomew Roberts {letter}" for letter in "ABCDEFGH"))
    path = start_game(site, names, dice=1, exact_call="others_lose_one")
    anne, jack = (Table(phone(name), path) for name in names[:2])
    anne.bid(3, 3)  # Just what the seed rolls.
    expect(jack.liar_button).to_be_visible()
    fits(jack.page, ".seat, #table_centre, #table_turn, .moves")

    anne.page.evaluate(WATCH)
    jack.page.locator("#call_exact").click()
    expect(anne.page.locator(".podium > li")).to_be_visible()
    assert anne.page.evaluate("story.slice(-2)") == ["dice ruling cost", "podium"]
    expect(jack.page.get_by_role("heading", name="You win")).to_be_visible()
    expect(anne.page.locator(".after-game .large:visible")).to_have_text(["Play again"])
    best_call = anne.page.get_by_role("link", name="Best call")
    expect(best_call).to_contain_text(names[1])
    fits(anne.page, "#table_standings li, .honours, #play_again, #table_links a")
    assert violations(anne.page) == []

    best_call.click()
    expect(anne.page.locator(".called .stamp")).to_have_text("It was spot on")
    anne.page.get_by_role("link", name="Back to the table").click()
    anne.wait_until_live()
    jack.page.get_by_role("button", name="Ask for another game").click()
    expect(anne.page.locator(".bubble")).to_have_text("Another game?")


def test_a_first_game_has_three_hints_and_none_comes_back(site, phone):
    names = cast("Anne", "Jack")
    path = start_game(site, names)
    anne, jack = (Table(phone(name), path) for name in names)
    annes, jacks = (table.page.locator("[data-hint]:visible") for table in (anne, jack))
    expect(annes).to_have_attribute("data-hint", "bid")
    expect(jacks).to_have_count(0)
    anne.bid()  # Taking its advice puts a hint away too.

    for hint in ("bid", "call"):
        expect(jacks).to_have_attribute("data-hint", hint)
        jack.page.get_by_role("button", name="Got it").click()
    jack.page.reload()
    jack.wait_until_live()
    expect(jacks).to_have_count(0)
    jack.bid()
    expect(annes).to_have_attribute("data-hint", "call")
    anne.call_liar()
    expect(jacks).to_have_attribute("data-hint", "reveal")

    anne.resign()
    anne.page.get_by_role("button", name="Play again").click()
    jack.wait_for("bidding")
    veteran = Table(phone(names[0]), path)
    expect(veteran.page.locator("#hints")).to_have_count(0)


def test_on_one_phone_no_roll_cuts_a_call_short(site, phone):
    (owner,) = cast("Anne")
    table = SharedPhone(phone(owner), open_one_phone(site, owner, ["Anne", "Jack"], dice=2))
    table.roll()
    table.peek()
    table.bid()
    table.peek()
    expect(table.liar_button).to_be_enabled()
    table.page.clock.install(time=0)
    table.page.clock.pause_at(600)
    table.call_liar()
    table.page.clock.run_for(1900)  # Past the guard against a stray tap, and short of the cost.
    table.feel([22, -22] * 3)
    expect(table.page.locator("#roll")).to_be_disabled()
    table.page.clock.resume()
    table.shake()
