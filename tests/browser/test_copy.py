"""The Copy button, on a page that has the clipboard API and on plain HTTP, which has none."""

from playwright.sync_api import expect

from tests.browser.table import Table, cast, start_game

PLAIN_HTTP = """
    const clipboard = navigator.clipboard;
    window.paste = () => clipboard.readText();
    delete Navigator.prototype.clipboard;
"""


def copy(scope, answer):
    scope.get_by_role("button", name="Copy", exact=True).click()
    expect(scope.get_by_role("status").filter(has_text=answer)).to_have_text(answer)


def invitation(site, page):
    """In a dialog, which makes the rest of the page inert."""
    path = start_game(site, cast("Anne", "Jack"))
    Table(page, path)
    page.locator("[data-open=invite]").first.dispatch_event("click")
    return page.locator("#invite"), site.url + path


def test_a_token_is_copied(phone):
    page = phone(*cast("Anne"), permissions=["clipboard-read", "clipboard-write"])
    page.goto("/accounts/")
    with page.expect_navigation():
        page.get_by_role("button", name="Make token").click()
    page.wait_for_load_state()
    copy(page, "Copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.locator(".secret").text_content()


def test_a_link_is_copied_on_plain_http(site, phone):
    page = phone(permissions=["clipboard-read"])
    page.add_init_script(PLAIN_HTTP)
    dialog, link = invitation(site, page)
    copy(dialog, "Copied")
    assert page.evaluate("paste()") == link
    expect(dialog.get_by_role("button", name="Copy", exact=True)).to_be_focused()


def test_what_cannot_be_copied_is_offered_to_copy_by_hand(site, phone):
    page, offered = phone(), []
    page.add_init_script(f"{PLAIN_HTTP} document.execCommand = () => false;")
    page.on("dialog", lambda prompt: (offered.append(prompt.default_value), prompt.dismiss()))
    dialog, link = invitation(site, page)
    copy(dialog, "Not copied")
    assert offered == [link]
