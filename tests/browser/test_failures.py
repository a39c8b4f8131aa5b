"""A request that fails says so, on any page, and a form's warnings follow its changes."""

from playwright.sync_api import expect

from tests.clients import fresh, submit


def open_table(site, name, **terms):
    terms = {"ruleset": "classic", "size": 4, "turn_seconds": 60} | terms
    return submit(site.url, site.cookies(name), "/lobbies/new/", **terms).headers["Location"]


def test_a_button_says_each_way_in_which_its_request_failed(site, phone, console_errors):
    code = open_table(site, fresh("host")).strip("/").rpartition("/")[2]
    page = phone()
    page.goto("/")
    for fail, words in [
        (lambda route: route.abort(), "The site can’t be reached."),
        (lambda route: route.fulfill(status=502, body="<h1>Bad Gateway"), "That didn’t work."),
        (lambda route: route.fulfill(status=409, content_type="text/plain", body="<b>No"), "<b>No"),
    ]:
        page.route("**/join/", fail, times=1)
        page.locator(f"#join_{code}").click()
        expect(page.locator("#toast")).to_contain_text(words)
    expected = ("ERR_FAILED", "502")
    console_errors[:] = [e for e in console_errors if not any(word in e for word in expected)]


def test_the_rules_dialog_warns_as_it_is_changed_and_never_shows_the_login_page(site, desktop):
    page = desktop(host := fresh("host"))
    page.goto(open_table(site, host, private="True"))
    page.get_by_role("button", name="Change rules").click()
    dialog = page.get_by_role("dialog", name="Change the rules")
    dialog.get_by_text("House rules", exact=True).click()
    dialog.get_by_label("Faces").select_option("2")
    expect(dialog.locator("#cautions")).to_contain_text("can hardly be played")
    expect(dialog.locator(".field:has([name=faces]) .caution")).to_be_visible()
    dialog.get_by_label("Wild ones", exact=True).select_option("never")
    expect(dialog.locator(".caution")).to_have_count(0)

    for cookie in page.context.cookies():
        if cookie["httpOnly"]:
            page.context.clear_cookies(name=cookie["name"])
    dialog.get_by_role("button", name="Play by these rules").click()
    expect(dialog.get_by_role("alert")).to_contain_text("no longer logged in")
    expect(dialog.get_by_label("Faces")).to_have_value("2")
