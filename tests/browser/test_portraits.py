from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.table import cast, open_lobby


def test_a_portrait_is_changed_by_tap_or_keyboard_and_everyone_sees_it(site, phone):
    names = cast("Anne", "Jack")
    for name, portrait in zip(names, ["cat", "crab"], strict=True):
        site.cookies(name, portrait=portrait)
    anne, jack = map(phone, names)
    path = open_lobby(site, names)
    for page in (anne, jack):
        page.goto(path)
    for page, own in ((anne, "Ship’s cat"), (jack, "Crab")):
        page.get_by_role("button", name="Change your portrait").click()
        expect(page.get_by_role("button", name=own, exact=True)).to_be_focused()
    expect(anne.get_by_role("button", name=f"Taken by {names[1]}")).to_be_disabled()
    assert violations(anne) == []

    jack.keyboard.press("Shift+Tab")
    jack.keyboard.press("Enter")
    expect(jack.locator("#portraits")).to_be_hidden()
    for page in (anne, jack):
        expect(page.locator(".crew > li").last).to_have_attribute("data-portrait", "shark")
    expect(jack.get_by_role("button", name="Change your portrait")).to_be_focused()

    anne.get_by_role("button", name="Shark").click()
    expect(anne.get_by_text(f"{names[1]} has that portrait.")).to_be_focused()
    anne.get_by_role("button", name="Cook", exact=True).click()
    expect(jack.locator(".crew > li").first).to_have_attribute("data-portrait", "cook")
