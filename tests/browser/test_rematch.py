from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.table import Table, cast


def start_match(site, names):
    """As in `open_lobby`, nobody is marked as away before their page has opened."""
    return site.shell(f"""
        from datetime import timedelta
        from django.utils import timezone
        from games.actions import starting
        ruleset = Ruleset.objects.get(slug="pirate")
        ruleset.turn_seconds = 600
        lobby = starting.start_match(ruleset, [User.objects.named(n).get() for n in {names!r}])
        lobby.members.update(seen_at=timezone.now() + timedelta(days=1))
        print(lobby.get_absolute_url())
    """)


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_two_people_play_each_other_again(site, phone, desktop):
    names = anne_name, jack_name = cast("Anne", "Jack")
    anne, jack = phone(anne_name), desktop(jack_name)
    path = start_match(site, names)
    annes, jacks = Table(anne, path), Table(jack, path)
    opener = anne_name if anne_name in annes.seat(0).text_content() else jack_name
    jacks.resign()
    expect(anne.locator("#rematch")).to_contain_text("You lead 1–0.")

    press(jack, "Rematch rated")
    expect(anne.locator("#rematch_spoken")).to_have_text(f"{jack_name} wants a rematch.")
    expect(anne.get_by_role("button", name="Accept rematch")).to_be_in_viewport(ratio=1)
    expect(anne.locator(".knock")).to_have_count(0)
    assert violations(anne) == []
    anne.get_by_role("button", name="Decline").press("Enter")
    expect(jack.locator("#rematch_news")).to_have_text(f"{anne_name} has declined.")
    expect(anne.get_by_role("button", name="Rematch rated")).to_be_focused()

    jack.goto(f"/players/{anne_name}/")
    expect(jack.get_by_role("region", name="Head to head")).to_contain_text("0–1")
    anne.keyboard.press("Enter")
    expect(jack.locator(".knock")).to_contain_text(f"{anne_name} wants a rematch")
    assert violations(jack) == []
    press(jack, "Accept")
    expect(jack).to_have_url(path)
    for table in (annes, jacks):
        table.wait_for("bidding")
        expect(table.seat(1)).to_contain_text(opener)
    expect(anne.locator("#rematch")).to_be_hidden()

    jacks.wait_until_live()
    annes.resign()
    expect(anne.locator("#rematch")).to_contain_text("Level at 1–1.")
    jacks.choose_from_menu("Leave the table")
    expect(anne.locator("#rematch_news")).to_have_text(f"{jack_name} has left.")
    expect(anne.get_by_role("button", name="Rematch")).to_be_disabled()
    expect(anne.get_by_role("button", name="New opponent")).to_be_in_viewport(ratio=1)
