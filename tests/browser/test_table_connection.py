"""The table on a bad line, and on a phone with the wrong time."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table, cast, start_game
from tests.harness.processes import wait_until

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
NO_NEW_SOCKETS = """() => {
    window.Real = WebSocket;
    WebSocket = class extends EventTarget { static OPEN = 1; close() {} };
}"""


class Line:
    """Stands between a page and the site, and can fail as a network does."""

    def __init__(self, page):
        self.sockets = []
        self.deaf = []
        self.dumb = []
        self.sent = []
        page.route_web_socket(re.compile("/ws/"), self._connect)

    def _connect(self, socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: socket in self.deaf or socket.send(text))

        def pass_on(text):
            if socket not in self.dumb:
                self.sent.append(text)
                server.send(text)

        socket.on_message(pass_on)
        self.sockets.append(socket)

    def go_silent(self):
        """As when a phone sleeps: the socket looks open, and nothing comes."""
        self.deaf = list(self.sockets)

    def lose_what_is_sent(self):
        self.dumb = list(self.sockets)


@pytest.fixture
def duel(site, phone):
    """Anne, who is to open, and Jack, whose line can fail."""
    names = cast("Anne", "Jack")
    path = start_game(site, names)
    page = phone(names[1])
    line = Line(page)
    return Table(phone(names[0]), path), Table(page, path), line


def test_a_phone_that_slept_catches_up_and_hears_each_move_once(duel):
    anne, jack, line = duel
    anne.bid(1, 2)
    jack.bid(2, 2)
    line.go_silent()
    anne.bid(3, 2)
    assert jack.bid_button.count() == 0

    jack.page.evaluate(WAKE)
    expect(jack.standing_bid).to_have_accessible_name("three 2s")
    assert [said.split(" ", 1)[1] for said in jack.heard] == [
        "1.",
        "bid one 2.",
        "bid two 2s.",
        "bid three 2s.",
    ]


def test_a_lost_connection_is_shown_and_costs_no_half_made_bid(duel):
    anne, jack, line = duel
    anne.bid(1, 2)
    jack.face(5).tap()
    jack.quantity(3).tap()
    jack.page.evaluate("window.kept = [bid_form, table_hand]")

    jack.page.evaluate(NO_NEW_SOCKETS)
    line.sockets[-1].close(code=1000)
    expect(jack.page.locator("#connection")).to_have_text("Connection lost. Reconnecting…")
    jack.bid_button.press("Enter")
    expect(jack.page.locator("#connection")).to_contain_text("that was not sent")

    jack.page.evaluate("WebSocket = Real; pong.removeAttribute('data-now')")
    jack.page.evaluate("dispatchEvent(new Event('online'))")
    jack.wait_until_live()
    expect(jack.page.locator("#connection")).to_be_empty()
    assert jack.page.evaluate("kept.every(element => element.isConnected)")
    jack.bid()
    expect(anne.standing_bid).to_have_accessible_name("three 5s")
    assert sum('"bid"' in message for message in line.sent) == 1


def test_what_is_sent_on_a_dead_socket_is_reported_and_never_sent_again(duel):
    anne, jack, line = duel
    anne.bid(1, 2)
    jack.page.clock.install()

    def wait_three_seconds():
        sockets = len(line.sockets)
        jack.page.clock.run_for(3000)
        wait_until(lambda: jack.page.title() and len(line.sockets) > sockets, "a new socket")

    expect(jack.bid_button).to_be_enabled()
    line.lose_what_is_sent()
    jack.choose_from_menu("Type a bid")
    jack.type("2 2")
    wait_three_seconds()
    expect(jack.notice).to_contain_text("That did not arrive")
    expect(jack.box).to_have_value("2 2")

    line.go_silent()  # This time the bid arrives, and only the answer is lost.
    jack.box.press("Enter")
    expect(anne.standing_bid).to_have_accessible_name("two 2s")
    wait_three_seconds()
    expect(jack.standing_bid).to_have_accessible_name("two 2s")
    assert sum('"typed"' in message for message in line.sent) == 1

    line.lose_what_is_sent()
    jack.page.locator("#open_chat").click()
    jack.say("Ahoy")
    wait_three_seconds()
    expect(jack.page.locator("#chat_sheet")).to_contain_text("Check whether that arrived")
    expect(jack.page.get_by_label("Message")).to_have_value("Ahoy")


def test_a_double_tap_is_sent_once_and_resign_is_not_left_open(duel):
    anne, jack, line = duel
    anne.bid(1, 2)
    expect(jack.bid_button).to_be_enabled()
    jack.bid_button.evaluate("button => { button.click(); button.click(); }")
    expect(anne.standing_bid).to_have_accessible_name("two 2s")
    expect(jack.page.locator("#receipt")).to_have_attribute("data-number", "1")
    assert sum('"bid"' in message for message in line.sent) == 1
    expect(jack.notice).to_be_empty()

    # The second tap of a pair lands on whatever the menu was covering.
    expect(anne.liar_button).to_be_enabled()
    anne.page.locator("#open_menu").click()
    expect(anne.liar_button).to_be_enabled()
    close = "async () => { await table_options.close(); return call_liar.ariaDisabled; }"
    assert anne.page.evaluate(close) == "true"

    jack.choose_from_menu("Resign")
    expect(jack.page.locator("#resign")).to_be_visible()
    anne.resign()
    expect(jack.page.locator("#resign")).to_be_hidden()


def test_no_socket_is_tried_until_the_site_answers_a_request(duel, console_errors):
    _, jack, line = duel
    probes = []
    jack.page.route("**/healthz/web", lambda route: probes.append(route))

    def next_probe():
        wait_until(lambda: jack.page.title() and probes, "a request to /healthz/web")
        assert len(line.sockets) == 1
        return probes.pop()

    line.sockets[-1].close(code=1000)
    next_probe().abort()
    next_probe().fulfill(status=502)
    next_probe()  # This one is never answered.
    expect(jack.page.locator("#connection")).to_contain_text("Reconnecting")
    next_probe().continue_()
    jack.page.unroute("**/healthz/web")
    expect(jack.page.locator("#connection")).to_be_empty()
    console_errors[:] = [error for error in console_errors if "/healthz/web" not in error]


def test_a_page_reconnects_behind_a_proxy_that_hides_the_health_check(duel):
    anne, jack, line = duel
    jack.page.route("**/healthz/web", lambda route: route.fulfill(status=403))
    line.sockets[-1].close(code=1000)
    anne.bid(1, 2)
    expect(jack.standing_bid).to_have_accessible_name("one 2")


def test_a_socket_over_a_limit_says_so_and_one_logged_out_reloads(duel):
    _, jack, line = duel
    line.sockets[-1].close(code=4429)
    expect(jack.page.locator("#connection")).to_contain_text("Too many")
    jack.page.reload()
    jack.wait_until_live()
    with jack.page.expect_event("load"):
        line.sockets[-1].close(code=4401)


def test_the_clock_is_right_on_a_phone_that_is_an_hour_fast(site, phone):
    names = cast("Anne", "Jack")
    page = phone(names[0])
    page.add_init_script("const now = Date.now; Date.now = () => now() + 3600_000")
    Table(page, start_game(site, names, clock=600))
    expect(page.get_by_role("timer", name="Time left")).to_have_text(re.compile(r"^9:\d\d$"))
