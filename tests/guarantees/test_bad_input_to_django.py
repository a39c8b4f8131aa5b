"""Bad input that is read by Django, its admin or Daphne, before any view of ours."""

import socket
from urllib.parse import quote, urlsplit

import pytest
from django.contrib import admin
from django.urls import reverse

from tests.clients import BUILD, PATIENCE
from tests.guarantees.test_bad_input import BAD

NUL_COOKIE = 'dice_session="aaaaaaaa\\000"'
MANY_FIELDS = "&".join(["a=1"] * 1001)


@pytest.mark.parametrize("bad", BAD.values(), ids=BAD)
def test_every_list_in_the_admin(rulesets, person, client_of, bad):
    staff = client_of(person("staff", is_staff=True, is_superuser=True))
    for model, model_admin in admin.site._registry.items():
        path = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        answers = [staff.get(path, {key: bad}) for key in ("p", "id__in")]
        answers.append(staff.get(f"{path}{quote(bad)}/change/"))
        for action in list(model_admin.get_actions(answers[0].wsgi_request))[:1]:
            answers.append(staff.post(path, {"action": action, "_selected_action": bad}))
        assert max(answer.status_code for answer in answers) < 500


@pytest.mark.parametrize("charset", ["hex", "utf-7", "undefined"])
def test_a_form_in_another_charset_is_refused(db, client, charset):
    body = b'--b\r\nContent-Disposition: form-data; name="username"\r\n\r\n+2AA-\r\n--b--\r\n'
    kind = f"multipart/form-data; boundary=b; charset={charset}"
    answer = client.generic("POST", "/accounts/login/", body, kind)
    assert (answer.status_code, "in UTF-8" in answer.text) == (422, True)


def test_a_session_cookie_with_a_nul_is_ignored(db, client):
    assert client.get("/accounts/", headers={"Cookie": NUL_COOKIE}).status_code == 302


def test_a_bad_handshake_or_a_flood_of_fields_logs_no_traceback(site):
    def status(path, *headers, body=""):
        url = urlsplit(site.url)
        lines = [f"{'POST' if body else 'GET'} {path} HTTP/1.1", f"Host: {url.netloc}", *headers]
        lines += [f"Content-Length: {len(body)}", "", body]
        with socket.create_connection((url.hostname, url.port), PATIENCE) as connection:
            connection.sendall("\r\n".join(lines).encode())
            return int(connection.makefile("rb").readline().split()[1])

    upgrade = ["Connection: Upgrade", "Upgrade: websocket", f"Origin: {site.url}"]
    upgrade += ["Sec-WebSocket-Version: 13", f"Sec-WebSocket-Key: {'A' * 22}=="]
    home = f"/ws/home/?build={BUILD}"
    assert status(f"/leaderboard/?{MANY_FIELDS}") == 422
    form = ["Content-Type: application/x-www-form-urlencoded", f"Cookie: dice_csrf={'a' * 32}"]
    assert status("/accounts/login/", *form, body=MANY_FIELDS) == 400
    assert status(f"{home}&{MANY_FIELDS}", *upgrade) == 101
    assert status(home, *upgrade, "Sec-WebSocket-Protocol: ²") == 400
