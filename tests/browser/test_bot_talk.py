"""What bots say at the table. tests/rendering/test_talk.py has who says what."""

from playwright.sync_api import expect

from games.rendering.voices import VOICES
from tests.browser.table import Table, cast, start_game

# Notes each bubble as it is placed: what it covers, and whether a call is being told.
WATCH = """
    window.faults = [];
    new MutationObserver(records => {
        const quip = records.find(({target}) => target.matches(".quip"))?.target;
        if (!quip) return;
        if (table.dataset.toCome) faults.push("too soon");
        const own = quip.getBoundingClientRect();
        for (const part of table.querySelectorAll(".die, .bid, .cup, button")) {
            const box = part.getBoundingClientRect();
            const apart = box.left >= own.right || box.right <= own.left
                || box.top >= own.bottom || box.bottom <= own.top;
            const seen = part.checkVisibility({opacityProperty: true});
            if (seen && !apart) faults.push(part.className);
        }
        window.quips = [...new Set([...window.quips ?? [], quip.textContent])];
    }).observe(document, {subtree: true, attributeFilter: ["style"]});
"""


def test_a_bot_greets_and_has_the_last_word_until_it_is_muted(site, phone):
    names, cook = cast("Anne"), VOICES["cook"]
    page = phone(names[0])
    page.add_init_script(WATCH)
    table = Table(page, start_game(site, names, bots=["cook"], dice=1))
    page.wait_for_function("() => window.quips")
    table.bid(2, 6)  # Nothing beats it, so the Cook must call.
    page.wait_for_function("() => quips.length === 2")
    hello, goodbye = page.evaluate("quips")
    assert hello in cook.greetings
    assert goodbye in cook.game_won + cook.game_lost
    assert page.evaluate("faults") == []
    spoken = page.locator("#announcer p", has_text="Cook says")
    expect(spoken).to_have_text([f"Cook says: {hello}", f"Cook says: {goodbye}"])

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Mute the bots’ talk").click()
    Table(page, start_game(site, names, bots=["cook"]))
    expect(page.locator("#hush")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#table_talk")).to_have_attribute("data-announced", "")
    expect(spoken).to_have_count(0)
