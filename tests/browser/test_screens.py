"""The table under people's own screens and settings. The audit tries every page on the hardest."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.audit import HARD_SCREENS, Screen, out_of_reach, shown_on
from tests.browser.table import Table, cast, open_lobby, start_game

SET_THEME = "theme => localStorage.theme = document.documentElement.dataset.theme = theme"
FAINT_DICE = """async picture => {
    const bytes = Uint8Array.from(atob(picture), letter => letter.charCodeAt());
    const canvas = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
    canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
    const dice = document.querySelectorAll(":is(#table_hand, #table_centre, .faces) .die");
    return [...dice].filter(die => {
        const {x, y, width} = die.getBoundingClientRect();
        const brightness = (across, down) => {
            const [r, g, b] = canvas.getImageData(x + across * width, y + down * width, 1, 1).data;
            return 0.3 * r + 0.59 * g + 0.11 * b;
        };
        const pip = die.matches(".f1") ? brightness(0.5, 0.5) : brightness(0.73, 0.27);
        return Math.abs(pip - brightness(0.5, 0.15)) < 80;
    }).map(die => die.outerHTML);
}"""


@pytest.fixture
def on_turn(site):
    """Opens a table at which the viewer may bid or call."""

    def on_turn(device, **options):
        names = cast("Anne", "Jack", "Mary")
        path = start_game(site, names, "spot-on")
        opener = Table(device(names[0]), path)
        opener.bid()
        opener.page.close()
        table = Table(device(names[1], **options), path)
        expect(table.liar_button).to_be_enabled()
        expect(table.bid_button).to_be_enabled()
        return table

    return on_turn


def test_every_move_is_within_reach_on_a_phone(on_turn, phone):
    table = on_turn(phone)
    large = [Screen(font=24), Screen(320, 568, font=24), Screen(640, 360, font=24)]
    for screen in [*large, *HARD_SCREENS.values()]:
        assert out_of_reach(table.page, screen) == [], screen
    with shown_on(table.page, Screen(font=24)):
        expect(table.face(6)).to_be_in_viewport(ratio=1)
        expect(table.liar_button).to_be_in_viewport(ratio=1)
        table.bid(face=6)
    expect(table.standing_bid.locator(".f6")).to_be_visible()


def test_a_laptop_shows_the_box_for_typing_a_bid(on_turn, desktop):
    table = on_turn(desktop)
    for screen in Screen(1366, 650), Screen(1024, 600), Screen(1366, 705):
        with shown_on(table.page, screen):
            expect(table.box).to_be_in_viewport(ratio=1)
            assert table.box.bounding_box()["y"] > table.bid_button.bounding_box()["y"]


def test_a_laptop_shows_the_whole_of_the_tvs_waiting_room(site, desktop):
    page = desktop()
    page.goto(f"{open_lobby(site, cast('Anne', 'Jack'))}tv/")
    with shown_on(page, Screen(1366, 650)):
        expect(page.get_by_text("works only on this computer").first).to_be_in_viewport(ratio=1)
        expect(page.get_by_text("to start the game")).to_be_in_viewport(ratio=1)


def faint_dice(page):
    """The dice whose pips cannot be told from their faces, as painted."""
    picture = base64.b64encode(page.screenshot()).decode()
    return page.evaluate(FAINT_DICE, picture)


def test_pips_show_whatever_colours_the_browser_forces(on_turn, phone):
    table = on_turn(phone, painted=True)
    page = table.page
    session = page.context.new_cdp_session(page)
    table.face(3).click()
    # Chrome darkens a page for someone who prefers dark. An app's browser may do so regardless.
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for theme in "light", "dark":
        for preferred in "dark", "light":
            page.emulate_media(color_scheme=preferred)
            page.evaluate(SET_THEME, theme)
            assert faint_dice(page) == [], (theme, preferred)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": False})
    for palette in "dark", "light":
        page.emulate_media(forced_colors="active", color_scheme=palette)
        assert faint_dice(page) == [], palette
