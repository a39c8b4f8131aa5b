"""All that someone needs from the home page is in sight on a small phone, without scrolling."""

from playwright.sync_api import expect

from games.owner.models import SiteSettings
from tests.browser.audit import Screen, shown_on, violations
from tests.browser.table import cast, open_lobby, start_game

WAYS_IN = {
    "button": ["Play now", "Find table", "Practise with a coach"],
    "link": ["Quick match options", "With friends", "Open tables", "Open one", "One phone"],
    "textbox": ["Have a code?"],
}
SCREENS = [Screen(360, 640), Screen(390, 844), Screen(1366, 650)]
FIRST_LOAD = """() => performance.getEntries().filter(entry => "transferSize" in entry)
    .map(entry => [entry.name, entry.transferSize])"""


def in_sight(control):
    expect(control).to_be_in_viewport(ratio=1)
    box = control.bounding_box()
    assert min(box["width"], box["height"]) >= 44, control


def ways_in(page):
    first = page.locator(".first-screen")
    named = [first.get_by_role(role, name=name) for role in WAYS_IN for name in WAYS_IN[role]]
    return [*named, first.get_by_role("link", name="Rules", exact=True)]


def test_a_visitor_sees_every_way_in_after_a_small_download(phone):
    page = phone()
    page.goto("/")
    loaded = dict(page.evaluate(FIRST_LOAD))
    assert 0 < sum(loaded.values()) < 150_000
    assert [address for address in loaded if "/previews/" in address] == []

    entry = [page.get_by_role("link", name=name) for name in ("Log in", "Sign up")]
    for screen in SCREENS:
        with shown_on(page, screen):
            for control in [*entry, *ways_in(page)]:
                in_sight(control)
    page.get_by_title("Site menu").click()
    in_sight(page.get_by_role("link", name="Leaderboard"))
    under_the_menu = page.locator("main > *, footer")
    under_the_menu.evaluate_all("parts => parts.forEach(part => part.remove())")
    assert violations(page) == []


def test_waiting_tables_and_the_longest_banner_push_no_way_in_off_the_screen(site, phone):
    names = cast("W" * 14, "Jack")
    start_game(site, names)
    for _ in range(3):
        open_lobby(site, names[:1], dice=2)
    page = phone(names[0])
    page.goto("/")
    back = page.get_by_role("link", name="Back to the game")
    controls = [page.get_by_role("banner").locator("summary", has_text=names[0]), back]
    for screen in SCREENS:
        with shown_on(page, screen):
            for control in controls + ways_in(page):
                in_sight(control)
    assert violations(page) == []

    # Put on this page alone, since other tests share the site.
    longest = "W" * SiteSettings._meta.get_field("banner").max_length
    page.locator("#banner_message").evaluate(
        "(banner, text) => Object.assign(banner, {hidden: false, textContent: text})", longest
    )
    for control in controls + ways_in(page):
        in_sight(control)
    assert page.evaluate("scrollY") == 0
