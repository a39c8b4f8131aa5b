"""The whole job, by clicking alone, on the real `serve`."""

import json
import re

from playwright.sync_api import expect

from tests.browser.table import Table, cast, play_out
from tests.harness.sites import PASSWORD


def sign_up(page, name):
    page.goto("/")
    page.get_by_role("banner").get_by_role("link", name="Sign up").click()
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_role("banner")).to_contain_text(name)


def host(page, game):
    page.goto("/")
    page.get_by_role("link", name="Open one").click()
    page.get_by_text("more games").click()
    page.get_by_role("radio", name=game, exact=True).check()
    page.get_by_role("button", name="Open the table").click()
    page.wait_for_url(re.compile(r"/lobbies/\w{6}/$"))
    return page.url.split("/")[-2]


def start(*pages):
    pages[0].get_by_role("button", name="Start the game").click()
    tables = [Table(page) for page in pages]
    for table in tables:
        expect(table.state).to_have_attribute("data-phase", re.compile("rolling|bidding"))
        table.wait_until_live()
    return tables


def test_two_people_sign_up_meet_play_pirate_dice_and_snyd_and_replay_both(
    site, phone, desktop, tmp_path
):
    anne, jack = phone(motion=True), desktop(motion=True)
    for page, name in zip((anne, jack), cast("Anne", "Jack"), strict=True):
        sign_up(page, name)

    for game, ending in [("Pirate Dice", "wins"), ("Snyd", "buys the round")]:
        jack.goto("/")
        code = host(anne, game)
        jack.locator(f"#join_{code}").click()  # It came without a reload.
        expect(anne.get_by_role("list", name="Starting order")).to_contain_text("Jack")
        jack.wait_for_url(f"**/lobbies/{code}/")
        tables = start(anne, jack)
        assert tables[0].phase == ("rolling" if game == "Snyd" else "bidding")
        play_out(*tables)
        for table in tables:
            expect(table.result).to_contain_text(ending)

    for page, row, ending in [(anne, 0, "buys the round"), (jack, 1, "wins")]:
        page.goto("/history/")
        expect(page.get_by_role("link", name="Replay")).to_have_count(2)
        page.get_by_role("link", name="Replay").nth(row).click()
        page.get_by_role("button", name="Next move").click()
        expect(page.locator("#table_centre .bid")).to_be_visible()
        page.keyboard.press("End")
        expect(page.locator("#table_result")).to_contain_text(ending)
        with page.expect_download() as download:
            page.get_by_role("link", name="Download the record").click()
        download.value.save_as(tmp_path / f"{row}.json")
    verdicts = site.manage("verify", "--json", *tmp_path.iterdir()).stdout.splitlines()
    assert [sorted(json.loads(line)["places"]) for line in verdicts] == [[1, 2], [1, 2]]


def test_an_admin_makes_a_ruleset_that_is_then_played(site, desktop, phone):
    admin_name, name = cast("Admiral", "Mary")
    site.cookies(admin_name, is_staff=True, is_superuser=True)
    admin = desktop(admin_name)
    admin.goto("/admin/games/ruleset/add/")
    admin.get_by_label("Name:").press_sequentially("Sudden death")
    admin.locator("#id_description").fill("One die of three faces.")
    admin.locator("#id_dice").select_option("1")
    admin.locator("#id_faces").select_option("3")
    admin.locator("#id_listed").check()
    admin.locator("#id_stair").check()
    admin.get_by_role("button", name="Save", exact=True).click()
    expect(admin.locator(".field-stair .errorlist")).to_contain_text("always wild")
    admin.locator("#id_stair").uncheck()
    admin.get_by_role("button", name="Save", exact=True).click()
    expect(admin.get_by_text("was added successfully")).to_be_visible()

    page = phone(name)
    host(page, "Sudden death")
    page.get_by_role("button", name="Add Bosun").click()
    (table,) = start(page)
    assert len(table.hand) == 1
    expect(page.locator("#bid_form [name=face]")).to_have_count(3)
    play_out(table)
    expect(table.result).to_contain_text("win")
    site.shell("Ruleset.objects.filter(slug='sudden-death').get().delete()")
