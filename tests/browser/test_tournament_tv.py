"""A tournament's big screen, which nobody touches all night."""

from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.test_table_connection import Line
from tests.clients import fresh

PLAYERS = 36
PAGE_MS = 8000
OPEN = """
from tests.tournaments.evening import Evening
names = [f"{{n:W>24}}" for n in range({players})]
guests = [User.objects.create(is_guest=True, nickname=name) for name in names]
organiser, pirate = User.objects.create_user({organiser!r}), Ruleset.objects.get(slug="pirate")
terms = dict(table_size=6, turn_seconds=600, house_rules={{}})
print(Evening.open(organiser, pirate, guests, **terms).code)
"""
# It finds the list itself, since the socket can replace one between two calls from here.
WHOLE_NAMES = """id => {
    const list = document.getElementById(id);
    const frame = list.parentElement.getBoundingClientRect();
    const within = box => box.left >= frame.left - 1 && box.right <= frame.right + 1
        && box.top >= frame.top - 1 && box.bottom <= Math.min(frame.bottom + 1, innerHeight);
    const names = [...list.querySelectorAll("bdi")];
    return names.filter(name => within(name.getBoundingClientRect())).map(name => name.textContent);
}"""
COUNTED_LOCKS = """Object.defineProperty(navigator, "wakeLock", {
    value: {request: async () => ({released: false, count: window.locks = (window.locks ?? 0) + 1})}
})"""


def names_in_one_turn(page, panel):
    """Those that are seen whole, as its pages go once round."""
    label = page.locator(f".screen-{panel} [data-page-number]")
    seen = set()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    for _ in range(int(label.text_content().split()[-1])):
        seen.update(page.evaluate(WHOLE_NAMES, f"tv_{panel}"))
        page.clock.fast_forward(PAGE_MS)
    page.clock.resume()
    return seen


def test_everyone_finds_their_name_with_nobody_at_the_screen(site, open_page, phone):
    code = site.shell(OPEN.format(players=PLAYERS, organiser=fresh("olive")))

    def evening(steps):
        site.shell(f"""
            from games.tournaments.actions import clock, organising
            from tests.tournaments.evening import Evening
            evening = Evening(Tournament.objects.get(code={code!r}))
            {steps}
        """)

    page = open_page(viewport={"width": 1280, "height": 720})
    line = Line(page)
    page.add_init_script(COUNTED_LOCKS)
    page.clock.install()
    page.goto(f"/tournaments/{code}/tv/")
    expect(page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    assert len(names_in_one_turn(page, "players")) == PLAYERS

    line.go_silent()
    evening("evening.start().games[0].lose_round().move('leave', 3)")
    page.clock.fast_forward(15_000)  # It pings,
    page.clock.fast_forward(4_000)  # and gives up waiting for the answer.
    expect(page.locator("#tv_status")).to_contain_text("Round 1 of 3")
    expect(page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    assert violations(page) == []
    small = phone()
    small.goto(page.url)
    assert violations(small) == []
    small.close()

    label = page.locator(".screen-tables [data-page-number]")
    page.locator(".screen-tables").get_by_role("button", name="Stop turning").click()
    if label.text_content().startswith("Page 1 "):
        page.locator(".screen-tables").get_by_role("button", name="Next page").click()
    held = label.text_content().split()[1]
    evening("evening.settle(evening.games[1]); clock.sweep()")
    expect(page.locator("#tv_tables")).to_contain_text("Finished")
    assert label.text_content().split()[1] == held
    page.locator(".screen-tables").get_by_role("button", name="Stop turning").click()

    for panel in ("standings", "tables"):
        assert len(names_in_one_turn(page, panel)) == PLAYERS
    expect(page.locator(".screen-call")).to_contain_text("called liar on")
    expect(page.locator(".screen-call > p")).to_be_in_viewport(ratio=1)

    evening("organising.end_early(evening.tournament, evening.organiser)")
    expect(page.get_by_role("heading", name="wins")).to_be_in_viewport(ratio=1)
    assert violations(page) == []
    assert page.evaluate("[document.documentElement.scrollHeight, locks]") == [720, 1]
