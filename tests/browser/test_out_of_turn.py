"""A call out of turn lands on the bid that its caller saw, or not at all."""

from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.room import SharedPhone, open_one_phone, stored_hands
from tests.browser.table import Table, cast, start_game

# Notes whether the call was guarded at the instant that each bid was shown.
WATCH_GUARD = """() => {
    window.guarded = [];
    const note = () => guarded.push(window.call_liar?.ariaDisabled);
    new MutationObserver(note).observe(table, {childList: true});
}"""
# Holds back what the page sends, as a slow network would, until `arrive()`.
DELAY = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (!text.includes("liar")) return send.call(this, text);
        window.arrive = () => send.call(this, text);
    };
}"""
UNCOVERED = """notice => {
    const {x, y, width, height} = notice.getBoundingClientRect();
    notice.style.pointerEvents = "auto";
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return top === notice && notice.checkVisibility({opacityProperty: true});
}"""


def bid(site, path):
    """Whoever is on turn makes the smallest raise."""
    site.shell(f"""
        from games.actions import access, play
        table = access.access_table(Lobby.objects.get(code={path.split("/")[2]!r}).game_id)
        quantity, face = table.state.legal_bids(table.turn)[0]
        move = {{"type": "bid", "quantity": quantity, "face": face}}
        play.make_move(table.id, table.controllers[table.turn].user_id, move, table.version)
    """)


def test_a_call_that_was_begun_before_a_bid_is_not_made_on_it(site, desktop):
    names = cast("Anne", "Jack", "Mary", "Will", "Grace", "Ned")
    path = start_game(site, names, "chui-niu")
    ned = Table(desktop(names[5]), path)
    page = ned.page
    bid(site, path)
    expect(ned.liar_button).to_be_enabled()
    expect(page.locator("#announcer")).to_contain_text("You may call liar out of turn.")
    assert "Your turn" not in page.title() + page.locator("#announcer").text_content()

    def overtaken_by(seat, finish):
        bid(site, path)
        expect(ned.state).to_have_attribute("data-bids", str(seat + 1))
        expect(ned.liar_button).to_be_enabled()
        finish()
        expect(ned.notice).to_contain_text(f"{names[seat]} was first, with a new bid")
        assert ned.phase == "bidding"

    page.evaluate(WATCH_GUARD)
    ned.liar_button.hover()
    page.mouse.down()
    overtaken_by(1, page.mouse.up)
    assert page.evaluate("guarded") == ["true"]

    ned.liar_button.focus()
    page.keyboard.down("Space")
    overtaken_by(2, lambda: page.keyboard.up("Space"))

    ned.box.focus()
    page.keyboard.type("li")
    overtaken_by(3, lambda: page.keyboard.type("ar\n"))
    expect(ned.box).to_have_value("liar")
    page.get_by_role("button", name="Say it").click()  # Again, now that he has been told.
    expect(ned.own_verdict).to_contain_text(f"Out of turn, you called liar on {names[3]}’s")


def test_a_press_is_answered_and_a_hint_holds_still_as_the_turn_arrives(site, phone):
    names = cast("Anne", "Jack", "Mary")
    path = start_game(site, names, "chui-niu")
    bid(site, path)
    page = phone(names[2])
    page.add_init_script("localStorage['hint-bid-seen'] = 'yes'")
    mary, hand = Table(page, path), page.locator("#table_hand")
    expect(page.locator("[data-hint=call]")).to_be_visible()
    expect(mary.liar_button).to_be_enabled()
    off_turn = hand.bounding_box()

    mary.liar_button.hover()
    page.mouse.down()
    bid(site, path)
    expect(mary.bid_button).to_be_visible()
    page.mouse.up()
    expect(mary.notice).to_contain_text(f"{names[1]} was first, with a new bid")
    assert hand.bounding_box() == off_turn

    bid(site, path)
    expect(page.locator("#hints")).to_be_hidden()
    bid(site, path)
    expect(page.locator("[data-hint=call]")).to_be_visible()
    assert page.locator("#announcer").text_content().count("Is the last bid too high") == 1


def test_the_loser_of_a_race_reads_who_was_first_over_the_reveal(site, phone):
    names = cast("Anne", "Jack", "Mary", "Will")
    path = start_game(site, names, "chui-niu")
    bid(site, path)
    mary, will = (Table(phone(name), path) for name in names[2:])
    expect(will.liar_button).to_be_enabled()
    assert violations(will.page) == []
    will.page.clock.install()
    will.page.clock.pause_at(will.page.evaluate("Date.now() / 1000 + 10"))
    will.page.evaluate(DELAY)
    will.liar_button.tap()

    expect(mary.liar_button).to_be_enabled()
    mary.page.keyboard.press("l")
    will.wait_for("reveal")
    will.page.evaluate("arrive()")
    expect(will.notice).to_contain_text(f"{names[2]} was first, and called liar")
    expect(will.page.locator("[data-to-come]")).to_have_count(1)
    assert will.notice.locator("p").evaluate(UNCOVERED)
    fresh = will.page.locator(".seat .marks .fresh")
    expect(fresh).to_be_hidden()

    expect(will.page.locator("#receipt")).to_have_attribute("data-number", "1")
    will.page.clock.run_for(5000)
    expect(fresh).to_be_visible()
    expect(will.notice).to_contain_text("was first")


def test_on_one_phone_anyone_says_who_is_calling(site, phone):
    (owner,) = cast("Owner")
    path = open_one_phone(site, owner, ["Anne", "Jack", "Mary", "Will"], "chui-niu", rounds=1)
    table = SharedPhone(phone(owner), path)
    page, callers = table.page, table.page.locator("#callers")
    table.roll()
    bid(site, path)
    expect(table.passing).to_have_text("Pass to Jack")
    expect(page.locator("#interrupt")).to_be_enabled()
    page.keyboard.press("l")
    expect(callers.locator("fieldset button")).to_have_text(["Jack", "Mary", "Will"])
    assert not table.holds_a_hand
    assert violations(page) == []

    page.get_by_role("button", name="Look at your dice first").click()
    wills = page.locator("#look_again .hold", has_text="Will")
    assert table.peek(wills) == stored_hands(site, path)[3]
    page.get_by_role("button", name="Back to the call").click()
    expect(callers).to_be_visible()
    expect(table.passing).to_have_text("Pass to Jack")

    bid(site, path)
    expect(callers).to_be_hidden()
    expect(table.notice).to_contain_text("Jack was first, with a new bid")
    table.interrupt_as("Anne")
    expect(table.verdict).to_contain_text("Out of turn, Anne called liar on Jack’s")
    table.see_result()
    expect(table.result).to_contain_text("buys the round")
    assert violations(page) == []
