"""Each page is given the site's own 503 once, as if its lane had been full, and carries on."""

import re

import pytest
from django.test import RequestFactory
from playwright.sync_api import expect

from games.lanes import middleware
from tests.clients import fresh, submit
from tests.harness.sites import PASSWORD


@pytest.fixture
def busy_once(monkeypatch):
    monkeypatch.setattr(middleware, "RETRY_SECONDS", 1)

    def turn_away(route):
        asked = route.request
        request = RequestFactory().generic(
            asked.method,
            asked.url,
            asked.post_data or "",
            "application/x-www-form-urlencoded",
            headers={name: value for name, value in asked.headers.items() if name == "hx-request"},
        )
        answer = middleware.unavailable(request, "The site is very busy just now.", retry=True)
        route.fulfill(status=503, headers=dict(answer.headers), body=answer.content)

    return lambda page, address: page.route(re.compile(address), turn_away, times=1)


def test_a_sign_up_is_sent_again_as_it_was_typed(phone, busy_once):
    page, name = phone(), fresh("anne")
    page.goto("/accounts/signup/?next=/accounts/")
    page.locator("[name=username]").fill(name)
    page.locator("[name=password1]").fill(PASSWORD)
    busy_once(page, "/accounts/signup/")
    with page.expect_response(lambda answer: answer.status == 503):
        page.keyboard.press("Enter")
    page.wait_for_url(re.compile(r"\d/accounts/$"))
    expect(page.get_by_role("main")).to_contain_text(name)


def test_a_guest_who_taps_join_is_seated(site, phone, busy_once):
    terms = {"ruleset": "pirate", "size": 4, "turn_seconds": 60, "private": "True"}
    host = site.cookies(fresh("host"))
    page = phone()
    page.goto(submit(site.url, host, "/lobbies/new/", **terms).headers["Location"])
    busy_once(page, "/join/")
    page.get_by_role("textbox", name="Your nickname").fill("Mary")
    with page.expect_response(lambda answer: answer.status == 503):
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Leave the table")).to_be_visible()


def test_a_replay_and_a_review_fill_themselves_in(site, phone, busy_once):
    code = "from tests.views.replays.stored_games import play"
    game = site.shell(f"{code}; print(play('classic', 'Calico', 'Bonny', dice=1))")
    page = phone()
    busy_once(page, r"/\?move=1$")
    assert page.goto(f"/games/{game}/?move=1").status == 503
    expect(page.locator("#table_state")).to_have_attribute("data-version", "1")

    busy_once(page, "/frame/")
    with page.expect_response(lambda answer: answer.status == 503):
        page.get_by_role("button", name="Next move").click()
    expect(page.locator("#table_state")).to_have_attribute("data-version", "2")

    busy_once(page, "/captain/")
    with page.expect_response(lambda answer: answer.status == 503):
        page.goto(f"/games/{game}/review/")
    expect(page.locator(".opinion")).to_contain_text("The Captain might have")
