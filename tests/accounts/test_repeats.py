"""A form that is sent twice acts once, whichever cookies its second copy carries."""

import re
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import timedelta

import httpx
import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from accounts import actions
from accounts.actions.receipts import KEPT
from accounts.models import Receipt, Token, User
from tests.clients import fresh

OLD, NEW = "rum and dice", "a new secret"
NEW_PASSWORD = {"new_password1": NEW, "new_password2": NEW}
SIGNUP = {"username": "Mary", "password1": NEW}
either_cookies = pytest.mark.parametrize("answered", [False, True], ids=["unanswered", "answered"])


@pytest.fixture
def browser(db):
    return Client(enforce_csrf_checks=True)


def filled(browser, page, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(page).text)[1]
    return {"csrfmiddlewaretoken": token, **fields}


def tap_twice(browser, path, form, *, answered):
    """`answered` says whether the first answer's cookies came before the second tap."""
    before = deepcopy(browser.cookies)
    first = browser.post(path, form)
    assert first.status_code == 302
    if not answered:
        browser.cookies = before
    second = browser.post(path, form, follow=True)
    assert second.redirect_chain[:1] == [(first.url, 302)]
    return second


@either_cookies
@pytest.mark.parametrize("as_guest", [False, True])
def test_signing_up_twice_logs_in_to_one_account(browser, as_guest, answered):
    if as_guest:
        browser.force_login(User.objects.create_guest("Matey"))
    page = "/accounts/signup/"
    tap_twice(browser, page, filled(browser, page, **SIGNUP), answered=answered)
    assert get_user(browser) == User.objects.get()
    assert get_user(browser).username == "Mary"


@either_cookies
def test_a_nickname_sent_twice_makes_one_guest(browser, answered):
    page = "/accounts/guest/"
    tap_twice(browser, page, filled(browser, page, nickname="Mary"), answered=answered)
    assert get_user(browser) == User.objects.get()


@either_cookies
def test_logging_in_twice_logs_in(browser, anne, answered):
    page = "/accounts/login/"
    form = filled(browser, page, username="Anne Bonny", password=OLD)
    tap_twice(browser, page, form, answered=answered)
    assert get_user(browser) == anne


@either_cookies
def test_a_password_changed_twice_says_once_that_it_is_changed(browser, anne, answered):
    browser.force_login(anne)
    page = "/accounts/password/"
    form = filled(browser, page, old_password=OLD, **NEW_PASSWORD)
    shown = tap_twice(browser, page, form, answered=answered)
    assert shown.text.count("Your password is changed") == 1
    assert get_user(browser).check_password(NEW)


@either_cookies
def test_a_reset_tapped_twice_sends_one_mail_and_sets_the_password(
    browser, anne, settings, mailoutbox, answered
):
    settings.SENDS_MAIL = True
    page = "/accounts/reset/"
    tap_twice(browser, page, filled(browser, page, email="Anne Bonny"), answered=answered)
    [mail] = mailoutbox
    page = browser.get(re.search(r"http\S+", mail.body)[0]).url
    shown = tap_twice(browser, page, filled(browser, page, **NEW_PASSWORD), answered=answered)
    assert "Your new password is set" in shown.text
    assert get_user(browser) == anne


@either_cookies
def test_deleting_twice_says_that_the_account_is_deleted(browser, anne, answered):
    browser.force_login(anne)
    page = "/accounts/delete/"
    shown = tap_twice(browser, page, filled(browser, page, old_password=OLD), answered=answered)
    assert "Your account is deleted" in shown.text


def test_revoking_twice_says_that_the_token_is_revoked(browser, anne):
    browser.force_login(anne)
    actions.create_token(anne, "parrot")
    path = f"/accounts/tokens/{Token.objects.get().pk}/revoke/"
    assert (
        "is revoked" in tap_twice(browser, path, filled(browser, "/accounts/"), answered=True).text
    )


def test_reloading_a_new_token_shows_the_same_one_until_it_is_revoked(browser, anne):
    def make(form):
        return re.search(r"dice_[0-9a-f]{48}", browser.post("/accounts/tokens/", form).text)[0]

    browser.force_login(anne)
    form = filled(browser, "/accounts/", label="parrot")
    secret = make(form)
    assert (make(form), Token.objects.count()) == (secret, 1)
    assert make(filled(browser, "/accounts/", label="parrot")) != secret
    actions.revoke_token(actions.user_for_token(secret))
    make(form)
    assert actions.user_for_token(secret) is None


def test_a_refused_form_can_be_sent_again(browser, settings):
    form = filled(browser, "/accounts/signup/", **SIGNUP)
    settings.SIGNUPS = False
    assert browser.post("/accounts/signup/", form).status_code == 403
    settings.SIGNUPS = True
    assert browser.post("/accounts/signup/", form).status_code == 302


def test_a_copy_of_someone_elses_form_logs_nobody_in(browser):
    form = filled(browser, "/accounts/signup/", **SIGNUP)
    browser.post("/accounts/signup/", form)
    other = Client(enforce_csrf_checks=True)
    own_form = filled(other, "/accounts/signup/", **SIGNUP)
    assert other.post("/accounts/signup/", form).status_code == 403
    assert "name is taken" in other.post("/accounts/signup/", own_form).text
    assert not get_user(other).is_authenticated


@pytest.mark.parametrize("logs_in", [True, False])
def test_a_copy_does_not_outlast_a_new_password(browser, anne, logs_in):
    path = "/accounts/login/" if logs_in else "/queue/cancel/"
    if not logs_in:
        browser.force_login(anne)
    form = filled(browser, "/accounts/login/", username="Anne Bonny", password=OLD)
    before = deepcopy(browser.cookies)
    browser.post(path, form)
    anne.set_password(NEW)
    anne.save()
    browser.cookies = before
    assert browser.post(path, form).status_code == 302
    assert not get_user(browser).is_authenticated


def test_a_copy_does_not_bring_back_a_guest_who_has_switched_browser(browser):
    form = filled(browser, "/accounts/guest/", nickname="Mary")
    before = deepcopy(browser.cookies)
    browser.post("/accounts/guest/", form)
    other = Client()
    other.post(browser.get("/accounts/transfer/").context["link"])
    browser.cookies = before
    assert browser.post("/accounts/guest/", form).status_code == 302
    assert (get_user(browser).is_authenticated, get_user(other).name) == (False, "Mary")


def test_a_copy_of_a_form_that_logged_nobody_in_does_not_undo_a_logout(browser, anne):
    browser.force_login(anne)
    form = filled(browser, "/accounts/")
    browser.post("/queue/cancel/", form)
    browser.post("/accounts/logout/", form)
    assert browser.post("/queue/cancel/", form).status_code == 302
    assert not get_user(browser).is_authenticated


def test_a_receipt_lasts_only_moments(browser, time_machine):
    time_machine.move_to(timezone.now())
    form = filled(browser, "/accounts/signup/", **SIGNUP)
    before = deepcopy(browser.cookies)
    browser.post("/accounts/signup/", form)
    time_machine.shift(KEPT + timedelta(seconds=1))
    browser.cookies = before
    assert "name is taken" in browser.post("/accounts/signup/", form).text
    browser.post("/accounts/signup/", form | {"username": "Jack"})
    time_machine.shift(KEPT + timedelta(seconds=1))
    actions.clean_up()
    assert not Receipt.objects.exists()


def test_copies_that_arrive_together_make_one_guest(site):
    nickname, page = fresh("Mary"), f"{site.url}/accounts/guest/"
    with httpx.Client() as visitor, ThreadPoolExecutor() as pool:
        form = filled(visitor, page, nickname=nickname)
        cookies = dict(visitor.cookies)
        copies = [pool.submit(httpx.post, page, data=form, cookies=cookies) for _ in range(6)]
    assert [copy.result().status_code for copy in copies] == [302] * 6
    assert site.shell(f"print(User.objects.filter(nickname={nickname!r}).count())") == "1"
