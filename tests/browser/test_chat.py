"""Table talk, and that nothing another person does gets in your way."""

from playwright.sync_api import expect

from tests.browser.table import Table, cast, open_lobby, start_game


def test_a_taunt_floats_by_its_seat_and_its_speaker_can_be_reported_and_muted(site, phone, desktop):
    names = cast("Anne", "Jack")
    path = start_game(site, names)
    anne, jack = Table(phone(names[0]), path), Table(desktop(names[1]), path)
    page, lines = anne.page, anne.page.locator("#chat_lines .said")
    jack.page.get_by_role("button", name="Trust me.").click()
    expect(page.locator(".bubble")).to_have_text("Trust me.")
    jack.say("<b>Coward</b>")
    page.get_by_role("button", name="Chat, 2 unread").click()
    expect(lines).to_have_text(["Trust me.", "<b>Coward</b>"])

    page.get_by_role("button", name=f"Mute or report {names[1]}").last.click()
    page.get_by_role("button", name="Send the report").click()
    expect(page.get_by_text("The moderators have your report")).to_be_visible()
    with page.expect_navigation():
        page.get_by_role("button", name=f"Mute {names[1]}").click()
    anne.wait_until_live()
    jack.say("Hello?")
    expect(jack.page.locator("#chat_lines")).to_contain_text("Hello?")
    page.get_by_role("button", name="Chat").click()
    anne.say("Peace at last")
    expect(lines).to_have_text(["Peace at last"])

    page.get_by_role("button", name="Unmute").click()
    expect(lines).to_have_count(4)


def test_a_half_typed_message_outlasts_the_start_a_move_and_a_line(site, desktop):
    names = cast("Anne", "Jack")
    path = open_lobby(site, names)
    anne, jack = (Table(desktop(name), path) for name in names)
    message = jack.page.get_by_label("Message")
    message.press_sequentially("I will call 3")

    anne.page.get_by_role("button", name="Start the game").click()
    anne.bid()
    anne.say("Your go")
    expect(jack.page.locator("#chat_lines")).to_contain_text("Your go")
    expect(jack.liar_button).to_be_enabled()
    expect(message).to_be_focused()
    jack.page.keyboard.type(" lies\n")
    expect(anne.page.locator("#chat_lines .said").last).to_have_text("I will call 3 lies")
    expect(message).to_have_value("")
    assert jack.phase == "bidding"


def test_a_half_made_bid_outlasts_a_line_and_a_latecomer(site, phone, desktop):
    *names, latecomer = cast("Anne", "Jack", "Mary")
    path = start_game(site, names)
    anne, jack = Table(desktop(names[0]), path), Table(phone(names[1]), path)
    anne.bid()
    jack.face(5).tap()
    jack.quantity(3).tap()
    place = jack.bid_button.bounding_box()

    anne.say("Take your time")
    Table(phone(latecomer), path).page.get_by_role("button", name="Join the next game").click()
    expect(jack.page.locator("#chat_lines")).to_contain_text("Take your time")
    expect(jack.page.locator("#room_next_seats")).to_contain_text(latecomer)
    expect(jack.quantity(3)).to_be_focused()
    assert jack.bid_button.bounding_box() == place
    jack.bid()
    expect(anne.standing_bid).to_have_accessible_name("three 5s")
