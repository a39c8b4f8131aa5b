"""Words and shortcuts share the keyboard, and neither may be taken for the other."""

from playwright.sync_api import expect

from tests.browser.table import Table, cast, start_game

# Presses keys of any layout, with no pause between them, and gives what has been sent.
# What the page does not take for itself is typed, as a browser would.
PRESS = """keys => {
    for (const [key, code] of keys) {
        const target = document.activeElement;
        const event = new KeyboardEvent("keydown", {key, code, bubbles: true, cancelable: true});
        if (!target.dispatchEvent(event) || target !== typed_text) continue;
        if (key === "Enter") typed.requestSubmit();
        else if (key.length === 1) document.execCommand("insertText", false, key);
    }
    return caught.splice(0);
}"""
# Collects what the page sends, and keeps it from the site.
CATCH = """() => {
    window.caught = [];
    addEventListener("htmx:wsConfigSend", (event) => {
        const {type, text} = event.detail.parameters;
        caught.push(text ?? type);
        event.stopPropagation();
        event.preventDefault();
        event.detail.triggeringEvent.preventDefault();
    }, true);
}"""
# One for each way that the parser lets a move begin.
MOVES = [
    *("eleven sixes", "four sixes", "six fours", "seven 2s", "Sixteen 6s", "say 3 4", "nine ones"),
    *("two fives", "three 4s", "ten 3s", "twelve 3s", "thirty 2s", "one six", "eight 3s", "3x4"),
    *("a pair of deuces", "pair of 6s", "bid 3 4", "I bid 3 4", "raise to 3 4", "٣ ٤", "３ ４"),
    *("liar", "løgn", "bluff", "challenge", "call liar", "calza", "spot on", "snyd", "you lie"),
]
ENTER, ESCAPE = ("Enter", "Enter"), ("Escape", "Escape")


def keys(text):
    return [(letter, "") for letter in text]


def test_a_word_is_never_taken_for_shortcuts_on_any_layout(site, desktop):
    names = cast("Anne", "Jack")
    path = start_game(site, names, "spot-on")
    anne, jack = (Table(desktop(name), path) for name in names)
    anne.bid()
    page = jack.page
    expect(jack.liar_button).to_be_enabled()
    expect(page.locator("#call_exact")).to_be_enabled()
    page.evaluate(CATCH)
    page.clock.install()

    def sent_by(*pressed):
        at_once = page.evaluate(PRESS, pressed)
        page.clock.fast_forward(2500)
        return at_once + page.evaluate(PRESS, [ESCAPE])

    def each_entered(lines):
        return sent_by(*(key for line in lines for key in (*keys(line), ENTER, ESCAPE)))

    assert each_entered(MOVES) == MOVES
    bids = ["3 4", "three 4s", "eight 4s", "one six"]
    for before in ("t", "r", "ready", "roll"):
        assert each_entered(before + bid for bid in bids) == bids, before
    for stray in ("lol", "so", "please"):
        assert sent_by(*keys(stray)) == []
    for nothing in ("r", "ready"):
        assert sent_by(*keys(nothing), ENTER) == []
    assert sent_by(*keys("l"), ESCAPE) == []

    assert sent_by(ENTER) == ["bid"]
    assert sent_by(*keys("s")) == sent_by(*keys("s"), ENTER) == ["exact"]
    assert sent_by(*keys("ll")) == ["liar"]
    for letter in "дλךم":  # Russian, Greek, Hebrew and Arabic.
        assert sent_by((letter, "KeyL")) == ["liar"]
    assert sent_by(("д", "KeyL"), ("а", "KeyF")) == []
    assert sent_by(("l", "KeyP")) == ["liar"]  # Dvorak.
    assert sent_by(("n", "KeyL")) == []


def test_ready_after_a_typed_bid_does_not_spoil_the_next(site, desktop):
    names = cast("Anne", "Jack")
    path = start_game(site, names)
    anne, jack = (Table(desktop(name), path) for name in names)
    anne.page.keyboard.type("four sixes\n")
    expect(jack.standing_bid).to_have_accessible_name("four 6s")
    jack.page.keyboard.type("ten sixes\n")
    expect(anne.standing_bid).to_have_accessible_name("ten 6s")
    anne.page.keyboard.type("liar\n")
    for table, words in ((anne, "r"), (jack, "ready\n")):
        expect(table.page.locator("#ready")).to_be_enabled()
        table.page.keyboard.type(words)
        expect(table.page.locator("#ready[ws-send]")).to_have_count(0)

    expect(jack.bid_button).to_be_visible()
    jack.page.keyboard.type("2 3\n")
    expect(anne.standing_bid).to_have_accessible_name("two 3s")
    anne.page.keyboard.type("1 2\n")
    expect(anne.box).to_have_value("1 2")
    anne.page.keyboard.type("three fours\n")  # Over the bid that was refused.
    expect(jack.standing_bid).to_have_accessible_name("three 4s")
