from html import unescape

from playwright.sync_api import expect

from games.bots import LEVELS
from games.bots.rungs import RUNGS
from tests.browser.audit import violations
from tests.browser.table import Table

FIRST, SECOND, *_ = LEVELS


def best_move(site, game_id):
    """The highest true bid, seeing both hands, or nothing if it is time to call.

    It wins every round that it opens, and so any game in which it opens the first.
    """
    return site.shell(f"""
        from games.selectors.tables import load_table
        state = load_table({game_id!r}).state
        dice = [die for hand in state.hands for die in hand]
        top = dice.count(max(dice)), max(dice)
        if top in state.legal_bids(0):
            print(*top)
    """).split()


def test_a_new_guest_climbs_the_first_rung(site, phone):
    page = phone()
    page.goto("/")
    page.get_by_role("link", name="Climb the ladder").click()
    expect(page.get_by_role("button", name="Play the Deckhand")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("Roll in secret")
    page.get_by_role("dialog").get_by_role("button", name="Play the Deckhand").click()

    table = Table(page)
    table.wait_until_live()
    expect(page.locator("#hints")).to_be_visible()
    expect(page.locator("#clock")).to_be_hidden()
    game_id = table.state.get_attribute("data-game")
    assert RUNGS[FIRST].habit not in unescape(page.content())
    while True:
        page.wait_for_selector("#place_bid, #call_liar, #ready, #ladder_outcome", state="attached")
        if table.phase == "over":
            break
        if table.phase == "reveal":
            table.ready()
        elif bid := best_move(site, game_id):
            table.bid(*bid)
        else:
            table.call_liar()
    table.see_result()
    expect(page.locator("#ladder_outcome")).to_contain_text(RUNGS[FIRST].habit)
    for news in (RUNGS[FIRST].habit, "Rating against bots"):
        expect(page.locator("#announcer p", has_text=news)).to_have_count(1)
    assert violations(page) == []

    page.get_by_role("button", name=f"Play the {LEVELS[SECOND].name}").press("Enter")
    expect(table.state).not_to_have_attribute("data-game", game_id)
    expect(table.seat(1)).to_contain_text(LEVELS[SECOND].name)
    page.goto("/ladder/")
    expect(page.locator(f"#rung_{FIRST}")).to_contain_text(RUNGS[FIRST].habit)
    expect(page.get_by_role("img", name="The rating went from")).to_be_visible()
    assert violations(page) == []
    page.get_by_role("link", name="Back to the game").click()
    table.wait_until_live()
    table.resign()
    expect(
        page.get_by_role("button", name=f"Play the {LEVELS[SECOND].name} again")
    ).to_be_in_viewport(ratio=1)


def test_a_ladder_table_is_as_light_as_any_other(site, phone):
    starter = phone()
    starter.goto("/ladder/")
    starter.get_by_role("button", name="Play the Deckhand").click()
    Table(starter).wait_until_live()

    page = phone()  # With an empty cache.
    page.context.add_cookies(starter.context.cookies())
    page.goto(starter.url)
    expect(page.locator("#place_bid")).to_be_visible()
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    print("first load:", sum(sizes), "bytes in", len(sizes), "entries")
    assert 30_000 < sum(sizes) < 150_000
