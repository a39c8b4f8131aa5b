"""Getting a group to the table, and keeping it there for the evening."""

import re

from playwright.sync_api import expect

from tests.browser.table import Table, cast, open_lobby, play_out, start_game


def press(page, name):
    page.get_by_role("button", name=name).click()


def take_a_seat(page, nickname):
    page.get_by_role("textbox", name="Your nickname").fill(nickname)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def seated(page):
    return page.locator("#room_seats .member-name bdi, #room_seats bdi.member-name")


def test_guests_host_and_join_by_link_and_by_code(phone, desktop):
    host, by_link, by_code = desktop(permissions=["clipboard-read"]), phone(), phone()
    host.goto("/")
    host.get_by_role("link", name="Host a table").click()
    take_a_seat(host, "Hostess")
    expect(host.locator(".room")).to_contain_text("Private table")
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    press(host, "Copy")
    expect(host.get_by_role("button", name="Copied")).to_be_visible()

    by_link.goto(host.evaluate("navigator.clipboard.readText()"))
    expect(by_link.get_by_role("button", name="Take a seat")).to_be_in_viewport(ratio=1)
    take_a_seat(by_link, "Linked")

    code = host.locator(".room .lobby-code").text_content().lower()
    by_code.goto("/")
    by_code.get_by_label("Have a code?").fill(f" {code[:3]}-{code[3:]} ")
    press(by_code, "Find table")
    take_a_seat(by_code, "Coded")
    expect(seated(host)).to_have_text(["Hostess", "Linked", "Coded"])

    press(host, "Move Linked earlier")
    expect(seated(by_code)).to_have_text(["Linked", "Hostess", "Coded"])
    press(host, "Remove Coded")
    expect(by_code.get_by_text("The host has removed you from this table")).to_be_visible()
    for bot in ("Deckhand", "Gunner", "Captain"):
        press(host, f"Add {bot}")
        expect(seated(host).last).to_have_text(bot)
    press(host, "Start the game")
    expect(Table(by_link).bid_button).to_be_visible()
    expect(by_link.locator(".seat")).to_have_count(5)


def test_the_home_page_lists_tables_live_and_anyone_can_watch(site, phone):
    names = cast("Anne", "Jack")
    visitor, host = phone(), phone(names[0])
    visitor.goto("/")
    path = open_lobby(site, names, private=False)
    expect(visitor.locator("#open_lobbies")).to_contain_text(", ".join(names))
    expect(visitor.locator("#open_count")).to_contain_text("to join")

    anne = Table(host, path)
    press(host, "Start the game")
    running = visitor.locator("#running_games li", has_text=", ".join(names))
    running.get_by_role("link", name="Watch").click()
    anne.bid(2, 5)
    expect(Table(visitor).standing_bid).to_have_accessible_name("two 5s")
    expect(visitor.locator("#table_hand")).to_have_text("You are watching")

    host.goto("/")
    host.get_by_role("link", name="Back to the game").click()
    expect(anne.standing_bid).to_have_accessible_name("two 5s")


def test_a_latecomer_is_in_the_next_game_and_the_evening_is_tallied(site, phone):
    names = cast("Anne", "Jack")
    path = start_game(site, names, size=2, dice=1)
    anne, jack = (Table(phone(name), path) for name in names)
    late = Table(phone(), path)
    expect(late.page.locator("#room_latecomer")).to_contain_text("Every seat is taken")

    anne.choose_from_menu("Players and seats")
    press(anne.page, "One seat more")
    anne.page.keyboard.press("Escape")
    take_a_seat(late.page, "Tardy")
    expect(late.page.get_by_text("You have a seat in the next game")).to_be_visible()

    jack.resign()
    press(anne.page, "Play again")
    expect(late.page.locator("#table_hand .die")).to_have_count(1)
    jack.wait_for("bidding")
    play_out(anne, jack, late)

    press(late.page, "Tally")
    tally = late.page.get_by_role("dialog", name="The evening’s tally")
    expect(tally.get_by_role("row", name=re.compile(rf"^{names[0]} [12] 2$"))).to_be_visible()
    expect(tally.get_by_role("row", name=re.compile(r"^Tardy [01] 1$"))).to_be_visible()
    late.page.keyboard.press("Escape")
    press(late.page, "Back to the lobby")
    expect(seated(late.page)).to_have_count(3)
    expect(late.page.get_by_role("table", name="The evening’s tally")).to_be_visible()

    late.page.goto("/accounts/signup/?next=/history/")
    late.page.get_by_label("Name").fill("Tardy no more")
    late.page.get_by_label("Password").fill("rum and dice")
    press(late.page, "Sign up")
    expect(late.page.get_by_role("link", name="Replay")).to_have_count(1)


def test_the_tv_shows_the_table_and_its_code_but_not_even_its_owners_dice(site, phone, desktop):
    names = cast("Anne", "Jack")
    path = open_lobby(site, names)
    anne, tv = Table(phone(names[0]), path), Table(desktop(names[0]), f"{path}tv/")
    expect(tv.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    press(anne.page, "Start the game")
    anne.bid(2, 5)
    expect(tv.standing_bid).to_have_accessible_name("two 5s")
    expect(tv.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    assert tv.page.locator("#table_hand .die, .seat .dice").count() == 0
    Table(phone(names[1]), path).call_liar()
    expect(tv.page.locator(".seat .dice .die")).to_have_count(10)


def test_house_rules_reach_the_card_the_game_and_a_link(site, phone):
    names = cast("Anne", "Jack")
    path = open_lobby(site, names)
    anne, jack = (Table(phone(name), path) for name in names)
    press(anne.page, "Change rules")
    anne.page.get_by_role("radio", name="Snyd").check()
    anne.page.locator("summary", has_text="House rules").click()
    dice = anne.page.get_by_label("Dice each")
    expect(dice.locator("option").first).to_have_text("As usual: 4")
    dice.select_option("2")
    press(anne.page, "Play by these rules")
    expect(jack.page.get_by_role("list", name="House rules")).to_have_text("Dice each: 2")

    press(anne.page, "Start the game")
    anne.roll()
    expect(jack.page.locator("#table_hand .die")).to_have_count(2)
    press(jack.page, "Rules")
    card = jack.page.get_by_role("dialog", name="The rules")
    expect(card).to_contain_text("Dice each: 2 (usually: 4)")

    jack.page.goto(card.get_by_role("link", name="A link to these rules").get_attribute("href"))
    jack.page.get_by_role("link", name="Host a table").click()
    expect(jack.page.get_by_role("radio", name="Snyd")).to_be_checked()
    expect(jack.page.get_by_label("Dice each")).to_have_value("2")


def test_those_still_at_the_result_are_told_of_new_rules(site, phone):
    names = cast("Anne", "Jack")
    path = start_game(site, names)
    anne, jack = (Table(phone(name), path) for name in names)
    anne.resign()
    press(anne.page, "Back to the lobby")
    expect(jack.page.locator("#new_rules")).to_have_count(0)
    press(anne.page, "Change rules")
    anne.page.get_by_role("radio", name="Snyd").check()
    press(anne.page, "Play by these rules")
    press(jack.page, "New rules next: Snyd")
    expect(jack.page.get_by_role("dialog", name="The rules")).to_contain_text("stair")
    expect(jack.page.locator("#room_title")).to_have_text("Pirate Dice")


CHOSEN_BID = """({elements: {quantity, face}}) =>
    `{"quantity": ${quantity.value}, "face": ${face.value}}`"""


def test_one_click_starts_a_coached_game_whose_advice_can_be_played(phone):
    page = phone()
    page.goto("/")
    press(page, "Practise with a coach")
    expect(page.locator("#coach_line")).to_contain_text(re.compile(r"Open with .* \(.*\)\. \w"))
    press(page, "Why?")
    suggestion = page.get_by_role("button", name="suggested")
    bid = suggestion.locator("b").first.text_content().removeprefix("Bid ")
    assert suggestion.get_attribute("hx-vals") == page.locator("#bid_form").evaluate(CHOSEN_BID)
    Table(page).wait_until_live()
    suggestion.click()
    expect(page.locator("#announcer")).to_contain_text(f"bid {bid}.")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_ticking_aloud_makes_a_table_private_and_puts_its_clock_away(site, phone):
    page = phone()
    page.goto("/lobbies/new/?dice=2&private=false")
    page.get_by_label("Your nickname").fill("Anne")
    clock, aloud = page.get_by_label("Seconds for a turn"), page.get_by_label("Bid aloud")
    clock.fill("45")
    aloud.check()
    expect(page.get_by_label("Private")).to_be_checked()
    expect(clock).to_be_hidden()
    expect(page.get_by_label("Shake to roll")).to_be_hidden()
    aloud.uncheck()
    expect(clock).to_have_value("45")
    aloud.check()
    page.get_by_role("button", name="Open the table").tap()
    expect(page.locator("#room_heading")).to_contain_text("Private table · Bids aloud")


def test_the_rest_of_the_games_open_by_keyboard_and_the_chosen_one_stays_in_sight(desktop):
    page = desktop()
    page.goto("/lobbies/new/")
    stars, classic = (page.get_by_role("radio", name=name) for name in ("Stars", "Classic"))
    page.get_by_role("radio", name="Chui Niu").check()
    expect(stars).to_be_hidden()
    for key in ("Tab", "Enter", "Shift+Tab", "ArrowDown"):
        page.keyboard.press(key)
    expect(classic).to_be_visible()
    page.get_by_text("7 more games").click()
    expect(classic).to_be_hidden()
    expect(stars).to_be_checked()
