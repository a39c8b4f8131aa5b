"""The table in one hand."""

import math

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table, cast, start_game

CREW = ["Anne", "Bartholomew the Bold", "Mary", "Jack", "Grace", "Edward", "Ching", "Sam"]
OFF_SCREEN = """selector => [...document.querySelectorAll(selector)].filter(element => {
    const box = element.getBoundingClientRect();
    const inside = box.left >= 0 && box.right <= innerWidth && box.top >= 0;
    return !(box.width && inside && box.bottom <= innerHeight);
}).map(element => element.outerHTML)"""
SMALL_TARGETS = """() => [...document.querySelectorAll("#table :is(button, label, a)")]
    .filter(element => {
        const box = element.getBoundingClientRect();
        return box.width && Math.min(box.width, box.height) < 44;
    }).map(element => element.outerHTML)"""
UNDER_A_FINGER = """input => {
    const box = input.getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === input;
}"""
SPIES = """
    window.spied = {notes: 0, buzzes: 0, locks: 0};
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { spied.notes++; start.call(this, at); };
    navigator.vibrate = () => spied.buzzes++;
    navigator.wakeLock.request = async () => (spied.locks++, {release: () => spied.locks--});
"""
# Safari's rule. Playwright's own calls count as gestures, so the browser cannot be asked.
LOCKS_ONLY_AFTER_A_TAP = """
    Object.assign(window, {locks: [], refusals: 0, tapped: false});
    addEventListener("pointerup", () => tapped = true, true);
    navigator.wakeLock.request = async () => {
        if (!tapped) throw new DOMException(`Refusal ${++refusals}`, "NotAllowedError");
        locks.push({released: false});
        return locks.at(-1);
    };
"""
# Presses Liar in the very task that brings it, and lets go only once it is armed.
EAGER_THUMB = """() => new Promise(resolve => new MutationObserver((_, observer) => {
    const liar = document.getElementById("call_liar");
    if (!liar) return;
    observer.disconnect();
    addEventListener("htmx:wsAfterSend", () => window.sent = true);
    liar.click();
    liar.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
    new MutationObserver(() => {
        if (liar.hasAttribute("aria-disabled")) return;
        liar.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1}));
        window.released = true;
    }).observe(liar, {attributes: true});
}).observe(document.body, {childList: true, subtree: true}) ?? resolve())"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_everyone_sits_clockwise_with_you_at_the_bottom(site, phone):
    (you,) = cast("You")
    page = phone(you)
    for size in range(2, 9):
        names = cast(*CREW[1:size])  # The longest name is on turn, which fills the centre.
        names.insert(own := size // 2, you)
        table = Table(page, start_game(site, names))
        middle_x, middle_y = centre(page.locator(".tabletop"))
        seats = [table.seat((own + step) % size) for step in range(size)]
        # Measured from straight down, turning as a clock's hand does.
        angles = [
            round(math.degrees(math.atan2(middle_x - x, y - middle_y))) % 360
            for x, y in map(centre, seats)
        ]
        assert angles[0] == 0
        assert angles == sorted(set(angles))
        boxes = [seat.bounding_box() for seat in seats] + [
            table.page.locator("#table_turn").bounding_box()
        ]
        assert not any(overlap(box, other) for n, box in enumerate(boxes) for other in boxes[:n])
        table.resign()
        expect(table.seat(own)).to_contain_text("dropped out")


@pytest.mark.parametrize("clock", [600, 86400], ids=["live", "slow"])
def test_no_control_moves_when_the_scripts_arrive(site, phone, clock):
    names = cast("Anne", "Jack")
    path = start_game(site, names, clock=clock)
    served = phone(names[0])
    served.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    served.goto(path)
    live = Table(phone(names[0]), path).page
    for control in ("#place_bid", ".faces", ".quantities", "#open_menu"):
        assert live.locator(control).bounding_box() == served.locator(control).bounding_box()


def test_eight_players_fit_and_a_usual_bid_is_three_taps(site, phone):
    names = cast(*CREW)
    path = start_game(site, names, "dudo")
    anne, bart = (Table(phone(name), path) for name in names[:2])

    anne.face(4).tap()
    assert all(anne.quantity(usual).evaluate(UNDER_A_FINGER) for usual in range(9, 15))
    anne.quantity(12).tap()
    anne.bid_button.tap()
    expect(bart.standing_bid).to_have_accessible_name("twelve 4s")

    for size in ({"width": 360, "height": 640}, {"width": 640, "height": 360}):
        bart.page.set_viewport_size(size)
        essentials = "#table_hand, #table_centre, #clock, .faces, .quantities, .moves, .seat"
        assert bart.page.evaluate(OFF_SCREEN, essentials) == []
        assert bart.page.evaluate(SMALL_TARGETS) == []
        for scroller in ("html", "#table"):
            assert bart.page.locator(scroller).evaluate("e => e.scrollHeight <= e.clientHeight")

    bart.bid_button.tap()
    expect(anne.standing_bid).to_have_accessible_name("twelve 5s")


def test_nothing_on_the_table_covers_a_latecomers_way_in(site, phone):
    page = Table(phone(), start_game(site, cast("Anne", "Jack"))).page
    for control in page.locator(".table-coach :is(input, button):visible").all():
        assert control.evaluate(UNDER_A_FINGER)
    expect(page.get_by_role("button", name="Join the next game")).to_be_in_viewport(ratio=1)


def test_usual_names_are_shown_whole(site, phone):
    (you,) = cast("Anne B")
    page = phone(you)
    for size in (2, 3, 8):
        table = Table(page, start_game(site, [you], bots=["deckhand"] * (size - 1)))
        expect(page.locator(".plate")).to_have_count(size)
        cut = "plates => plates.filter(p => p.scrollWidth > p.clientWidth).map(p => p.textContent)"
        assert page.locator(".plate").evaluate_all(cut) == []
        table.resign()
        expect(table.seat(0)).to_contain_text("dropped out")


def test_liar_ignores_a_thumb_that_was_already_on_its_way(site, phone):
    names = cast("Anne", "Jack")
    path = start_game(site, names)
    anne, jack = (Table(phone(name), path) for name in names)
    jack.page.evaluate(EAGER_THUMB)
    anne.bid()
    jack.page.wait_for_function("() => window.released")
    assert jack.page.evaluate("window.sent") is None
    jack.call_liar()
    assert jack.phase == "reveal"


def test_a_covered_hand_shows_only_while_held(site, desktop):
    names = cast("Anne", "Jack")
    page = Table(desktop(names[0]), start_game(site, names)).page
    hand = page.locator("#table_hand")
    expect(hand).to_have_css("opacity", "1")
    page.get_by_role("button", name="Cover my dice").click()
    page.reload()
    expect(hand).to_have_css("opacity", "0")
    page.get_by_role("button", name="Hold to peek").hover()
    page.mouse.down()
    expect(hand).to_have_css("opacity", "1")
    page.mouse.up()
    expect(hand).to_have_css("opacity", "0")


def test_your_turn_rings_buzzes_and_takes_the_title_and_the_screen_stays_on(site, phone):
    names = cast("Anne", "Jack")
    path = start_game(site, names)
    page = phone(names[1])
    page.add_init_script(SPIES)
    anne, jack = Table(phone(names[0]), path), Table(page, path)
    page.locator("#table_facts").tap()  # Browsers stay silent until a first touch.
    assert "Your turn" not in page.title()
    assert page.evaluate("spied") == {"notes": 0, "buzzes": 0, "locks": 1}

    anne.bid()
    expect(jack.bid_button).to_be_visible()
    assert "Your turn" in page.title()
    assert page.evaluate("spied.notes > 0 && spied.buzzes === 1")

    jack.choose_from_menu("Mute")
    page.reload()
    jack.wait_until_live()
    jack.bid()
    anne.bid()
    expect(jack.bid_button).to_be_visible()
    assert page.evaluate("spied") == {"notes": 0, "buzzes": 1, "locks": 1}

    anne.resign()
    jack.wait_for("over")
    assert "Your turn" not in page.title()
    assert page.evaluate("spied.locks") == 0


def test_a_tap_asks_again_for_a_wake_lock_that_was_refused_or_taken_back(site, phone):
    names = cast("Anne", "Jack")
    page = phone(names[0])
    page.add_init_script(LOCKS_ONLY_AFTER_A_TAP)
    Table(page, start_game(site, names))
    assert page.evaluate("refusals > 0 && locks.length === 0")
    for _ in range(2):
        page.locator("#table_facts").tap()
        assert page.evaluate("locks.length") == 1

    page.evaluate("locks[0].released = true")  # As when the battery runs low.
    page.locator("#table_facts").tap()
    assert page.evaluate("locks.length") == 2


@pytest.mark.parametrize("motion", [True, False])
def test_dice_tumble_unless_motion_is_reduced(site, phone, motion):
    names = cast("Anne", "Jack")
    page = phone(names[0], motion=motion)
    page.add_init_script("addEventListener('animationstart', e => window[e.animationName] = true)")
    Table(page, start_game(site, names)).bid()
    assert page.evaluate("Boolean(window.tumble && window.rattle)") is motion


def test_the_page_is_light_and_can_be_installed(site, phone):
    names = cast(*CREW)
    page = phone(names[0])
    Table(page, start_game(site, names))
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    print("first load:", sum(sizes), "bytes in", len(sizes), "entries")
    assert 30_000 < sum(sizes) < 150_000

    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["display"] == "kStandalone"
    assert [page.request.get(icon["url"]).status for icon in found["manifest"]["icons"]] == [
        200
    ] * 3
