"""A whole game in WebKit, which every iPhone runs, and in Firefox, against a host in Chromium."""

import pytest
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.table import Table, cast, open_lobby, start_game
from tests.harness.browsers import PATIENCE_MS, PHONE

ASKED = ":is(#call_liar, #place_bid, #roll, #ready[ws-send])"
MISDRAWN = """
    const drawn = selector => [...document.querySelectorAll(selector)];
    const box = element => element.getBoundingClientRect();
    const faults = [];
    document.getAnimations().forEach(animation => animation.cancel());
    for (const part of drawn(".tabletop, .seat, .seat .die, #table_hand .die, .moves > .large")) {
        const {left, right, top, bottom, width, height} = box(part);
        if (Math.min(width, height) < 12) faults.push(`tiny: ${part.outerHTML}`);
        if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) {
            faults.push(`off the screen: ${part.outerHTML}`);
        }
    }
    for (const die of drawn("#table_hand .die")) {
        const pips = getComputedStyle(die).backgroundImage.split("radial-gradient").length - 1;
        if (pips !== parseInt(die.ariaLabel)) faults.push(`${pips} pips: ${die.outerHTML}`);
    }
    const [theirs, yours] = drawn(".seat").map(box).sort((one, other) => one.top - other.top);
    const [bid] = drawn("#table_centre").map(box);
    if (bid.top < theirs.bottom || yours.top < bid.bottom) faults.push("a seat covers the bid");
    return faults;
"""
GOT_IT = "#hints:not([hidden]) button"
# WebKit's driver has no console to read. A module that failed as it loaded fails again on import.
# Firefox's driver has one, and would run each module a second time in its own sandbox.
NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", event => errors.push(event.message ?? event.target.outerHTML), true);
    addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
    console.error = (...parts) => errors.push(parts.join(" "));
    const modules = [...document.querySelectorAll("script[type=module]")];
    return Promise.all(modules.map(({src}) => import(src).catch(error => errors.push(`${error}`))))
        .then(() => null);
"""


class Guest:
    def __init__(self, browser):
        self.browser = browser
        # A region can be replaced between finding a button and pressing it.
        replaced = StaleElementReferenceException, ElementClickInterceptedException
        self.patience = WebDriverWait(browser, PATIENCE_MS / 1000, 0.05, replaced)

    def wait_until(self, condition):
        return self.patience.until(lambda _: condition())

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.wait_until(lambda: self.all(selector))[0]

    def press(self, selector):
        self.wait_until(lambda: self.find(f"{selector}:not([aria-disabled])").click() or True)

    def state(self, name):
        return self.wait_until(lambda: self.find("#table_state").get_dom_attribute(f"data-{name}"))

    def asked(self):
        """The id of the button that the table is waiting for, if any."""
        return self.browser.execute_script(f"return document.querySelector('{ASKED}')?.id")

    def move(self, button):
        """Again, as a person would, if the press crossed with news of someone coming or going."""
        pressed = self.find(f"#{button}")
        self.press(f"#{button}")
        self.wait_until(lambda: staleness_of(pressed)(self.browser) or self.find("#notice").text)

    def misdrawn(self):
        return self.browser.execute_script(MISDRAWN)


@pytest.fixture(params=["webkit", "firefox"])
def guest(request, site):
    return Guest(request.getfixturevalue(request.param))


def test_a_guest_joins_by_link_and_plays_to_the_end(site, phone, guest):
    host_name, nickname = cast("Anne", "Jack")
    path = open_lobby(site, [host_name], "pirate", dice=3)
    site.shell(f"Lobby.objects.filter(code={path.split('/')[2]!r}).update(shake=True)")
    host = Table(phone(host_name), path)
    guest.browser.get(site.url + path)
    assert guest.browser.execute_script("return innerWidth") == PHONE["viewport"]["width"]
    guest.find(".room [name=nickname]").send_keys(nickname, Keys.ENTER)
    guest.find("[data-standing=seated]")
    guest.find("#pong[data-now]")
    if guest.browser.name != "firefox":
        guest.browser.execute_script(NOTE_ERRORS)
    host.page.get_by_role("button", name="Start the game").click()

    def in_step():
        return guest.state("version") == host.state.get_attribute("data-version")

    pressed = set()
    while guest.wait_until(in_step) and host.phase != "over":
        if not (button := guest.asked()):
            host.play_a_move()
            continue
        # One call, and then only bids that are too high, so that the guest also opens a round.
        if button == "call_liar" and button in pressed:
            button = "place_bid"
        while guest.all(GOT_IT):
            guest.press(GOT_IT)
        if button not in pressed:
            assert guest.misdrawn() == []
            pressed.add(button)
        if button == "place_bid":
            assert guest.all("#table_hand .die")
            guest.press("#bid_form [name=face][value='6']")
            most = guest.find("#table_controls").get_dom_attribute("data-most")
            guest.press(f"#bid_form [name=quantity][value='{most}']")
        guest.move(button)

    assert pressed == {"roll", "place_bid", "call_liar", "ready"}
    assert any(nickname in line and "6s" in line for line in host.heard)
    assert f"{host_name} wins" in guest.find("#table:not([data-to-come]) #table_own_result").text
    assert guest.browser.execute_script("return window.errors ?? []") == []


@pytest.mark.parametrize("page_zoom", [1.5])
def test_the_table_keeps_its_shape_on_a_zoomed_page_in_webkit(site, webkit):
    guest = Guest(webkit)
    webkit.get(site.url + start_game(site, cast("Anne", "Jack")))
    guest.find(".board[style]")
    assert guest.misdrawn() == []
