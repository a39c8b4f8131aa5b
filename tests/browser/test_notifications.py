"""Headless Chromium has no push service, so the test carries pushes from a mock to the browser.

Nor can it draw a notification, so the test reads what the service worker asks it to draw.
"""

import re

from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.clients import fresh, guest_cookies
from tests.harness.processes import wait_until
from tests.harness.push import PushService
from tests.harness.sites import PASSWORD

PAGE = "/accounts/notifications/"
REFUSED = re.compile("hasn’t been given permission|blocks notifications")  # Builds differ.
CONFIRMATION_LINK = """
    from accounts.notifications.links import confirmation_link
    print(confirmation_link(User.objects.get(username={!r})))
"""
SUBSCRIBE_TO_MOCK = """subscription => {
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        sessionStorage.keyLength = applicationServerKey.length;
        return { toJSON: () => subscription };
    };
}"""
COUNT_WORKERS = "async () => (await navigator.serviceWorker.getRegistrations()).length"
WATCH_WORKER = """() => {
    self.shown = new Promise((resolve) => {
        registration.showNotification = async (title, { tag, data }) => resolve([title, tag, data]);
    });
}"""


def turn_on(page, service):
    page.wait_for_load_state()
    device = service.device(page.locator("#this_device").get_attribute("data-key"))
    page.evaluate(SUBSCRIBE_TO_MOCK, {"endpoint": device.endpoint, "keys": device.keys})
    page.get_by_role("button", name="Turn on for this device").click()
    return device


def hand_to_worker(page, site, push):
    devtools, found = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: found.extend(news["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate(COUNT_WORKERS) and found, "the worker's registration")
    message = {"origin": site.url, "registrationId": found[0]["registrationId"], "data": push.text}
    devtools.send("ServiceWorker.deliverPushMessage", message)


def test_a_guest_turns_push_on_and_leaves_none_to_the_next_person(site, phone):
    page = phone()
    cookies = guest_cookies(site.url, "Mary")
    page.context.add_cookies(
        [{"name": "dice_session", "value": cookies["dice_session"], "url": site.url}]
    )
    with PushService() as service:
        page.goto("/accounts/")
        page.get_by_role("link", name="Choose notifications").click()
        turn_on(page, service)
        expect(page.get_by_text(REFUSED).filter(visible=True)).to_be_visible()
        assert page.evaluate(COUNT_WORKERS) == 0
        assert violations(page) == []

        page.context.grant_permissions(["notifications"])
        with page.context.expect_event("serviceworker") as started:
            device = turn_on(page, service)
        expect(page.get_by_text("Notifications are on for this device.")).to_be_visible()
        assert page.evaluate("sessionStorage.keyLength") == "65"

        page.get_by_role("button", name="Send a test").click()
        expect(page.get_by_text("A test is on its way.")).to_be_visible()
        started.value.evaluate(WATCH_WORKER)
        hand_to_worker(page, site, device.wait_for("Notifications work"))
        assert started.value.evaluate("self.shown") == ["Notifications work", PAGE, {"path": PAGE}]

        jack = fresh("jack")
        site.cookies(jack, email=f"{'w' * 60}@example.com")
        page.goto("/accounts/")
        page.get_by_role("main").get_by_role("button", name="Log out").click()
        page.get_by_role("main").get_by_role("button", name="Log out").click()
        expect(page).to_have_url("/")
        page.goto(PAGE)
        page.get_by_label("Name or email").fill(jack)
        page.get_by_label("Password", exact=True).fill(PASSWORD)
        page.get_by_role("button", name="Log in").click()
        expect(page.get_by_role("button", name="Turn on for this device")).to_be_visible()
        left = f"print(Subscription.objects.filter(endpoint={device.endpoint!r}).count())"
        assert site.shell(left) == "0"

    page.goto(site.shell(CONFIRMATION_LINK.format(jack)))
    assert violations(page) == []
