"""An evening is kept as a crew, which meets again."""

from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.table import Table, cast, play_out, start_game


def test_a_table_is_kept_as_a_crew_and_called_back(site, phone, desktop):
    names = cast("Anne", "Jack")
    path = start_game(site, names, dice=1)
    anne, jack, ned = phone(names[0]), desktop(names[1]), phone()
    play_out(Table(anne, path), Table(jack, path))

    expect(jack.locator("#ending_crew")).to_be_hidden()
    anne.get_by_role("button", name="Keep crew").click()
    anne.get_by_label("The crew’s name").fill("Sea Dogs")
    anne.get_by_role("button", name="Keep the crew").click()
    expect(anne.locator("#keep_form")).to_contain_text("This is now the table of Sea Dogs")
    anne.get_by_role("link", name="See the crew").click()
    expect(jack.locator("#knocks")).to_contain_text("has kept your table as a crew")
    jack.locator("#knocks").get_by_role("button", name="Not now").click()
    expect(jack.get_by_role("link", name="Crew", exact=True)).to_be_visible()

    ned.goto(anne.get_by_role("textbox", name="This crew’s link").input_value())
    found = violations(ned)
    ned.get_by_label("Your nickname").fill("Ned")
    ned.get_by_role("button", name="Join the crew").click()
    expect(anne.locator("#standings tbody tr")).to_have_count(3)
    expect(anne.locator("#standings tbody tr").first.locator("td")).to_have_text(["1", "1"])
    anne.get_by_role("link", name="All time").click()
    expect(anne.locator("#period_all")).to_have_attribute("aria-current", "true")
    expect(anne.get_by_role("link", name="Replay")).to_be_visible()
    found += violations(anne)

    ned.goto("/crews/")
    found += violations(ned)
    anne.get_by_role("button", name="Call the others").click()
    anne.wait_for_url(f"**{path}")
    expect(ned.locator("#knocks")).to_contain_text(f"{names[0]} calls Sea Dogs to the table.")
    ned.locator("#knocks").get_by_role("button", name="Take a seat").click()
    expect(jack.locator("#room_next_seats")).to_contain_text("Ned")
    expect(ned.locator("#knocks")).to_be_hidden()
    for page in (anne, ned):
        expect(page.get_by_role("button", name="Last game")).to_be_visible()

    jack.get_by_role("link", name="Crew", exact=True).click()
    expect(jack.locator("#crew_table")).to_contain_text("Ned")
    anne.goto(jack.url)
    anne.get_by_role("link", name="Manage").click()
    expect(anne.get_by_role("heading", name="3 members")).to_be_visible()
    found += violations(anne)
    anne.once("dialog", lambda question: question.accept())
    anne.get_by_role("listitem").filter(has_text=names[1]).get_by_text("Remove").click()
    expect(jack.locator("#crew_table")).to_contain_text("You are no longer in this crew")
    expect(anne.get_by_text("They have been removed.")).to_be_visible()

    anne.get_by_role("link", name="Change the rules").click()
    anne.get_by_label("Pace").select_option(label="Slow: 1 day a turn")
    found += violations(anne)
    anne.get_by_role("button", name="Play by these rules").click()
    expect(ned.locator("#room_heading")).to_contain_text("1 day a turn")
    for page in (f"{jack.url}report/", "/crews/new/"):
        jack.goto(page)
        found += violations(jack)
    assert found == []
