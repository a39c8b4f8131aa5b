"""Forms that are refused, with the headers that browsers and proxies send."""

import pytest
from django.test import Client
from django.utils import translation
from django.utils.html import strip_tags

from tests.harness.pseudo_language import (
    LANGUAGE,
    Reader,
    compiled_locale,
    is_english,
    is_glued,
    settings_for,
)

TOKEN = "a" * 32
PLAIN = {"Host": "dice.example", "Origin": "http://dice.example"}
TUNNEL = PLAIN | {
    "Origin": "https://dice.example",
    "X-Forwarded-Proto": "https",
    "Sec-Fetch-Site": "same-origin",
}
TRUSTING = {"TRUSTED_PROXIES": 1, "SECURE_PROXY_SSL_HEADER": ("HTTP_X_FORWARDED_PROTO", "https")}
OTHER_SITE = TUNNEL | {"Origin": "https://other.example", "Sec-Fetch-Site": "cross-site"}
WITH_PORT = {"Origin": "https://dice.example:8443"}

# The settings, the headers, the cookie, and what the page must say.
CASES = {
    "unknown proxy": ({}, TUNNEL, TOKEN, "TRUSTED_PROXIES=1"),
    "silent tunnel": ({}, TUNNEL | {"X-Forwarded-Proto": None}, TOKEN, "TRUSTED_PROXIES=1"),
    "compose": ({"COMPOSE_SERVICE": "web"}, TUNNEL, TOKEN, "DOMAIN=dice.example in the file .env"),
    "no scheme": (TRUSTING, TUNNEL | {"X-Forwarded-Proto": None}, TOKEN, "X-Forwarded-Proto"),
    "false scheme": (TRUSTING, PLAIN | {"X-Forwarded-Proto": "https"}, TOKEN, "X-Forwarded-Proto"),
    "changed host": ({}, TUNNEL | {"Host": "127.0.0.1:8000"}, TOKEN, "Host header unchanged"),
    "dropped port": (TRUSTING, TUNNEL | WITH_PORT, TOKEN, "sent from https://dice.example:8443"),
    "other site": (TRUSTING, OTHER_SITE, None, "came from another site"),
    "hidden origin": ({}, PLAIN | {"Origin": "null"}, TOKEN, "Referrer-Policy"),
    "no referrer": (TRUSTING, TUNNEL | {"Origin": None}, TOKEN, "Referrer-Policy"),
    "no cookie": ({}, PLAIN, None, "Allow cookies"),
    "old token": ({}, PLAIN, "b" * 32, "gone stale"),
}


@pytest.fixture
def refusal(settings):
    def post(changes, headers, cookie):
        for name, value in ({"ALLOWED_HOSTS": ["*"]} | changes).items():
            setattr(settings, name, value)
        sent = {name: value for name, value in headers.items() if value}
        client = Client(enforce_csrf_checks=True, headers=sent)
        if cookie:
            client.cookies["dice_csrf"] = cookie
        response = client.post("/accounts/guest/", {"csrfmiddlewaretoken": TOKEN})
        assert response.status_code == 403
        return response

    return post


@pytest.mark.parametrize("case", CASES)
def test_a_refused_form_names_its_own_cause_and_no_other(refusal, case):
    *request, advice = CASES[case]
    page = strip_tags(refusal(*request).text)
    assert advice in page
    assert ("cookie" in page) == (case == "no cookie")
    assert ("TRUSTED_PROXIES" in page) == ("TRUSTED_PROXIES" in advice)


def test_another_sites_form_cannot_replace_the_token_of_open_pages(refusal):
    assert not refusal(TRUSTING, OTHER_SITE, None).cookies


def test_an_origin_is_shown_as_text(refusal):
    assert "http://&lt;b&gt;" in refusal({}, PLAIN | {"Origin": "http://<b>"}, TOKEN).text


@pytest.mark.parametrize("case", CASES)
def test_each_cause_is_translated(refusal, case):
    changes, headers, cookie, _ = CASES[case]
    changes = changes | settings_for(compiled_locale())
    with translation.override("en"):  # LocaleMiddleware leaves the request's language active.
        page = refusal(changes, headers | {"Accept-Language": LANGUAGE}, cookie).text
    assert [line for line in Reader(page).lines if is_english(line, set()) or is_glued(line)] == []
