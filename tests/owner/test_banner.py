"""The banner on pages that are already open."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.table import Table, cast, open_lobby
from tests.clients import Socket, fresh, submit

LONGEST = (
    "The site will close for maintenance at eleven tonight, for about twenty minutes. "
    "Games that are under way will be kept. See www.example.com."
)
NO_BANNER = 'data-posted="" hidden'


def announce(site, words):
    owner = site.cookies("Owner", is_staff=True, is_superuser=True)
    submit(site.url, owner, "/admin/owner/sitesettings/", banner=words)


@pytest.fixture
def site(site):
    yield site
    announce(site, "")
    with Socket(site.url, "/ws/home/") as socket:
        socket.wait_for(NO_BANNER)


def test_it_reaches_every_kind_of_page_in_another_process_until_it_ends(production_site):
    site, words = production_site, fresh("Last orders")
    lobby = "/ws" + open_lobby(site, cast("Anne"))
    with ExitStack() as stack:
        paths = ("/ws/home/", lobby, f"{lobby}tv/")
        sockets = [stack.enter_context(Socket(site.webs[1].url, path)) for path in paths]
        announce(site, words)
        for socket in sockets:
            socket.wait_for(words)
        stack.enter_context(Socket(site.webs[1].url, lobby)).wait_for(words)
        site.shell("SiteSettings.objects.update(banner_until='2000-01-01 00:00Z')")
        for socket in sockets:
            socket.wait_for(NO_BANNER)


def test_at_a_table_it_moves_no_control_and_stays_dismissed(site, phone):
    page = phone()
    page.goto("/")
    page.get_by_role("button", name="Practise with a coach").click()  # The most crowded table.
    table, spoken = Table(page), page.locator("#banner [aria-live]")
    table.wait_until_live()
    place = table.bid_button.bounding_box()

    announce(site, LONGEST)
    expect(spoken).to_have_text(LONGEST)
    assert violations(page) == []
    banner = page.locator("#banner").bounding_box()
    assert banner["height"] <= page.locator("#open_menu").bounding_box()["y"]
    assert table.bid_button.bounding_box() == place

    page.get_by_role("button", name="Dismiss the announcement").press("Enter")
    expect(page.locator("#banner")).to_be_hidden()
    page.reload()
    table.wait_until_live()
    expect(page.locator("#banner")).to_be_hidden()

    announce(site, "Last orders")
    expect(page.get_by_text("Last orders")).to_be_visible()
    announce(site, "")
    expect(page.locator("#banner")).to_be_hidden()


def test_a_new_connection_does_not_announce_it_again(site, phone):
    announce(site, "Last orders")
    with Socket(site.url, "/ws/home/") as socket:
        socket.wait_for("Last orders")
    page = phone()
    page.add_init_script("""addEventListener("htmx:wsBeforeMessage", () => {
        window.served ??= document.getElementById("banner_message");
    })""")
    Table(page, open_lobby(site, cast("Anne")))
    expect(page.get_by_text("Last orders")).to_be_visible()
    assert page.evaluate("served.isConnected")
