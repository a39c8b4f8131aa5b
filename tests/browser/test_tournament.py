"""An evening of nine people, from the organiser's form to the podium on the big screen."""

import re

from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.table import Table, cast

EARLY = ["Anne", "Jack", "Mary", "Will", "Grace", "Edward", "Ching", "Henry"]
LATECOMER = "Sayyida"
POCKET = """value => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def set_up(organiser):
    """Gives the link that players are sent."""
    organiser.goto("/tournaments/new/")
    organiser.get_by_label("Name", exact=True).fill("Friday at the Anchor")
    organiser.get_by_text("House rules", exact=True).click()
    # With one die each, which all but the loser shed, a game is a single hand.
    organiser.locator("[name=dice]").select_option("1")
    organiser.locator("[name=penalty]").select_option("others_shed_one")
    organiser.locator("[name=size][value='3']").check()
    organiser.get_by_label("Number of rounds").select_option("2")
    organiser.get_by_label("Break between rounds").select_option("0")
    organiser.get_by_label("Seconds for a turn").fill("600")
    organiser.get_by_role("button", name="Open the tournament").click()
    return organiser.get_by_label("This tournament’s link", exact=True).input_value()


def join(page, link, nickname):
    page.goto(link)
    page.get_by_label("Your nickname").fill(nickname)
    page.get_by_role("button", name="Join", exact=True).click()
    expect(page.locator("#leave_tournament")).to_be_visible()
    return page


def seated(phones, number):
    """Waits for each phone to reach a table of that round. Gives the names at each, by seat."""
    tables = {}
    for name, page in phones.items():
        expect(page.locator("#table .heat")).to_contain_text(f"Round {number} · Table")
        Table(page).wait_until_live()
        seat = page.locator("#table_you").get_attribute("data-seat")
        tables.setdefault(page.url, {})[seat] = name
    return sorted(([names[seat] for seat in sorted(names)] for names in tables.values()), key=len)


def play(phones, tables):
    for opener, *_ in tables:
        Table(phones[opener]).bid()
    for _, second, *_ in tables:
        Table(phones[second]).call_liar()


def run_out_the_clock(site, table):
    """Rather than wait for it. With a short clock, a busy machine would time others out."""
    site.shell(f"""
        from django.utils import timezone
        game = Game.objects.filter(pk={table.state.get_attribute("data-game")!r})
        game.update(deadline=timezone.now())
    """)


def test_an_evening_of_nine_with_a_latecomer_and_a_dropout(site, phone, desktop):
    organiser, screen = desktop(*cast("Olive")), desktop()
    link = set_up(organiser)
    screen.goto(f"{link}tv/")
    phones = {name: join(phone(), link, name) for name in EARLY}
    expect(screen.locator("#tv_players")).to_contain_text(EARLY[-1])

    # A phone in a pocket stays where it is until it is taken out.
    phones["Anne"].evaluate(POCKET, True)
    organiser.get_by_role("button", name="Start the tournament").click()
    expect(phones["Anne"].locator("#your_table[data-tournament]")).to_be_attached()
    expect(phones["Jack"].locator("#table")).to_be_visible()
    assert phones["Anne"].url == link
    # Its first move to the table is cut short, and is made again from the next page.
    phones["Anne"].route("**/lobbies/*/", lambda route: route.fulfill(status=204), times=1)
    with phones["Anne"].expect_response("**/lobbies/*/"):
        phones["Anne"].evaluate(POCKET, False)
    phones["Anne"].reload(wait_until="commit")
    (opener, dropout), *others = seated(phones, 1)
    assert [len(names) for names in others] == [3, 3]
    phones.pop(dropout).close()
    duel = Table(phones[opener])
    duel.bid()

    # A look at the standings in the middle of a game is not undone, and has a way back.
    duel.page.locator("#open_menu").click()
    duel.page.get_by_role("link", name="Standings").click()
    expect(duel.page.locator("#your_table[data-tournament]")).to_be_attached()
    duel.page.locator("#to_your_table").click()
    expect(duel.page.get_by_role("timer").first).to_have_text(re.compile(r"1\d:\d\d"))

    play(phones, others)
    stayer, reader, *rest = reversed([name for names in others for name in names])
    phones[stayer].get_by_role("button", name="Stay here").click()
    late = join(phone(), link, LATECOMER)
    expect(late.locator("#tournament_you")).to_contain_text("You join in round 2")
    assert violations(phones[stayer]) == []
    for name in (reader, *rest):
        expect(phones[name]).to_have_url(link)
        expect(phones[name].locator("#tournament_you")).to_contain_text("You came")
    expect(phones[stayer].locator("#table_own_result")).to_be_visible()
    phones[reader].goto("/rules/")
    phones[rest[0]].get_by_role("link", name="Watch").click()
    Table(phones[rest[0]]).wait_until_live()

    # The clock calls for the dead phone, which ends the round. There is no break before the next.
    run_out_the_clock(site, duel)
    duel.page.wait_for_function("() => table_own_result.checkVisibility()", polling=100)
    phones[reader].get_by_role("link", name="Go to your table").click()
    phones[LATECOMER] = late
    tables = seated(phones, 2)
    assert [len(names) for names in tables] == [2, 3, 3]
    expect(organiser.get_by_role("row", name=dropout)).to_contain_text("away")

    play(phones, tables)
    last = phones[tables[-1][0]]
    Table(last).see_result()
    last.locator("#to_standings").click()
    expect(last.locator("#tournament_place")).to_contain_text(re.compile(r"You finished \w+ of 9"))

    standings = organiser.locator("#tournament_standings")
    expect(standings).to_contain_text("Final standings")
    winner = standings.locator("tbody bdi").first.inner_text()
    top_step = screen.locator("#tv_podium [data-place='1']")
    expect(top_step).to_be_visible()
    expect(top_step).to_contain_text(re.compile(rf"{winner}|\d players"))  # A wide tie is counted.
    assert screen.url == f"{link}tv/"
