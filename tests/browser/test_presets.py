"""Every ruleset, played to its end with one die each."""

from playwright.sync_api import expect

from games.engine import PRESETS
from tests.browser.table import Table, cast, play_out, start_game


def test_each_preset_is_played_to_its_end(site, phone):
    """They share three phones, which take longer to open than a game does to play."""
    everyone = cast("Anne", "Jack", "Mary")
    pages = [phone(name) for name in everyone]
    for slug, preset in PRESETS.items():
        rules = preset.rules
        names = everyone if rules.interruptible else everyone[:2]
        shorter = {"dice": 1, "rounds": 2} if rules.for_marks else {"dice": 1}
        path = start_game(site, names, slug, **shorter)
        anne, *others = (Table(page, path) for page in pages[: len(names)])
        if rules.stars:
            anne.face(1).click()
            expect(anne.bid_button).to_have_accessible_name("Bid 1 star")
            anne.bid()
            expect(others[0].standing_bid).to_have_accessible_name("one star")
        if rules.interruptible:
            anne.bid()
            others[-1].interrupt()
            expect(anne.own_verdict, slug).to_contain_text(f"Out of turn, {names[-1]} called")

        play_out(anne, *others)
        buys = rules.shedding or rules.for_marks
        expect(anne.result, slug).to_contain_text("buys the round" if buys else "wins")
        for name in names:
            expect(anne.page.locator("#table_standings"), slug).to_contain_text(name)
