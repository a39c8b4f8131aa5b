"""The second half of a double tap must not land on whatever has moved under the finger."""

from playwright.sync_api import expect

from tests.browser.table import Table, cast, open_lobby, start_game
from tests.browser.test_gathering import seated

# Asked as the row goes, so that the answer does not depend on the machine's speed.
WHAT_SLIDES_UNDER = """button => new Promise((resolve) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    new MutationObserver(() => {
        const under = document.elementFromPoint(x + width / 2, y + height / 2);
        if (!button.isConnected) resolve(under.closest("button")?.ariaLabel);
    }).observe(document.body, { childList: true, subtree: true });
    button.click();
})"""
SUBMIT_EACH = """async (forms) => {
    let outcome = "stayed";
    navigation.onnavigate = (event) => {
        outcome = event.destination.url;
        event.preventDefault();
    };
    for (const form of forms) form.submit();
    await fetch("/healthz/web");  // A form's navigation is queued.
    return forms.map(() => outcome);
}"""


def remove(page, name):
    """Gives the label of the button that a second tap in the same place would press, if any."""
    button = page.get_by_role("button", name=f"Remove {name}")
    button.hover()
    return button.evaluate(WHAT_SLIDES_UNDER)


def test_in_a_waiting_room(site, phone):
    names = cast("Anne", "Jack", "Mary")
    page = Table(phone(names[0]), open_lobby(site, names)).page
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 10"))
    assert remove(page, names[1]) is None
    page.clock.resume()
    page.get_by_role("button", name=f"Remove {names[2]}").tap()
    expect(seated(page)).to_have_text(names[:1])


def test_in_the_list_of_a_shared_phone(phone):
    page = phone()
    page.goto("/one-phone/")
    for number, name in enumerate(["Anne", "Jack", "Mary"], 1):
        page.get_by_label(f"Player {number}", exact=True).fill(name)
    assert remove(page, "Anne") is None


def test_a_tap_before_the_scripts_have_run_loads_no_page(site, phone):
    names = cast("Anne", "Jack")
    page, path = phone(names[0]), start_game(site, names)
    page.route("**/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(path)
    assert set(page.locator("form[ws-send]").evaluate_all(SUBMIT_EACH)) == {"stayed"}
