from playwright.sync_api import expect

from tests.browser.table import Table
from tests.clients import Caller


def test_a_guest_signs_up_makes_a_token_and_deletes_the_account(phone):
    page = phone()
    page.goto("/accounts/guest/?next=/accounts/")
    page.get_by_label("Nickname").fill("Grace")
    page.get_by_role("button", name="Continue").click()
    page.get_by_role("main").get_by_role("link", name="Sign up").click()

    password = page.get_by_label("Password")
    page.get_by_label("Name").fill("Gráinne Ní Mháille")
    password.fill("rum and dice")
    page.get_by_role("button", name="Show").click()
    expect(password).to_have_attribute("type", "text")
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_role("banner")).to_contain_text("Gráinne Ní Mháille")

    page.goto("/accounts/")
    page.get_by_role("button", name="Make token").click()
    secret = page.locator(".secret").inner_text()
    page.reload()
    expect(page.locator(".secret")).to_have_text(secret)
    page.get_by_role("link", name="Back to your account").click()
    page.get_by_role("link", name="Delete my account").click()
    page.get_by_label("Current password").fill("rum and dice")
    page.get_by_role("button", name="Delete my account").click()
    expect(page.get_by_text("Your account is deleted.")).to_be_visible()


def test_a_second_tap_on_a_form_sends_nothing(phone):
    page = phone()
    page.goto("/accounts/guest/")
    stopped = page.evaluate("""() => [1, 2].map(() => {
        const tap = new SubmitEvent("submit", { bubbles: true, cancelable: true });
        return !document.querySelector("main form").dispatchEvent(tap);
    })""")
    assert stopped == [False, True]


def test_a_guest_takes_their_seat_to_another_browser(site, phone):
    host, chat_app, own_browser = Caller(site, "host"), phone(), phone()
    code = host.post("/lobbies", ruleset="pirate", size=2, turn_seconds=600)["code"]
    chat_app.goto(f"/lobbies/{code}/")
    chat_app.get_by_role("textbox", name="Your nickname").fill("علی\u200cرضا")
    chat_app.get_by_role("button", name="Take a seat").click()
    expect(chat_app.get_by_role("banner")).to_contain_text("علی")
    host.post(f"/lobbies/{code}/start")
    hand = Table(chat_app, f"/lobbies/{code}/").hand

    chat_app.get_by_role("button", name="Menu").click()
    chat_app.get_by_role("link", name="Switch browser").click()
    own_browser.goto(chat_app.get_by_label("Your private link").input_value())
    own_browser.get_by_role("button", name="Carry on here").click()
    table = Table(own_browser)
    table.wait_until_live()
    assert hand
    assert table.hand == hand
