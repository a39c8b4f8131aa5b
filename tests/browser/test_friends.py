"""Two people meet at a table, become friends, and play each other again."""

from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.table import Table, cast, start_game


def test_two_who_met_at_a_table_become_friends_and_play_again(site, phone, desktop):
    names = cast("Anne", "Jack")
    path = start_game(site, names)
    anne, jack = Table(phone(names[0]), path), Table(desktop(names[1]), path)
    knock, annes_knocks = jack.page.locator(".knock"), anne.page.locator(".knock")

    anne.resign()
    anne.page.get_by_role("button", name="Befriend").click()
    anne.page.get_by_role("button", name="Add friend").click()
    expect(anne.page.get_by_role("button", name="Withdraw")).to_be_focused()

    # The page takes in a change without losing what is being typed.
    anne.page.goto("/friends/")
    name = anne.page.get_by_label("Their name on this site")
    name.press_sequentially("Ma")
    knock.get_by_role("button", name="Accept").click()
    challenge = anne.page.get_by_role("link", name=f"Challenge {names[1]}")
    expect(challenge).to_be_visible()
    expect(name).to_be_focused()
    expect(name).to_have_value("Ma")
    expect(annes_knocks).to_have_count(0)  # News that the page itself shows is dismissed.
    assert violations(anne.page) == []

    challenge.click()
    errors = []
    anne.page.on("pageerror", lambda error: errors.append(error))
    anne.page.get_by_role("radio", name="Dudo", exact=True).check()
    expect(anne.page.get_by_text("needs three players").first).to_be_visible()
    anne.page.get_by_role("radio", name="Pirate Dice", exact=True).check()
    assert errors == []
    anne.page.get_by_label("Pace").select_option(label="Slow: 1 day a turn")
    expect(anne.page.locator("#likely_length")).to_contain_text("2 players and 2 dice each")
    assert violations(anne.page) == []
    anne.page.get_by_role("button", name="Send the challenge").click()
    expect(knock).to_contain_text("1 day a turn · 2 dice each")
    knock.get_by_role("button", name="Decline").click()
    expect(anne.page.locator("#challenge_news")).to_have_text(f"{names[1]} has declined.")
    expect(annes_knocks).to_have_count(0)

    anne.page.get_by_role("link", name="Send a new challenge").click()
    anne.page.get_by_label("Seconds for a turn").fill("600")
    anne.page.get_by_role("button", name="Send the challenge").click()
    expect(anne.page.get_by_text("Waiting for their answer")).to_be_visible()
    assert violations(anne.page) == []
    knock.get_by_role("button", name="Accept").click()
    for table in (anne, jack):
        table.page.wait_for_url(lambda url: "/lobbies/" in url and path not in url)
        table.wait_until_live()
        table.wait_for("bidding")
    assert anne.page.url == jack.page.url
    expect(annes_knocks).to_have_count(0)

    anne.resign()
    anne.page.get_by_role("button", name="Rematch unrated").click()
    jack.page.get_by_role("button", name="Accept rematch").click()
    for table in (anne, jack):
        expect(table.page.locator("#rematch")).to_be_hidden()
        table.wait_for("bidding")
