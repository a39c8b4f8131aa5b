"""What staff decide holds, those it is about are told, and a site keeps a superuser."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth import get_user
from django.contrib.auth.models import Group
from django.core import serializers
from django.test import Client

from accounts import actions
from accounts.models import User
from accounts.refusals import Conflict
from games.ops.backups.rows import stored_models

LOGIN = {"username": "Anne Bonny", "password": "rum and dice"}


@pytest.fixture
def root(db):
    return User.objects.create_superuser("Root", "rum and dice")


@pytest.fixture
def act(root, client_of):
    def on_user(action, user):
        form = {"action": action, "_selected_action": user.pk, "confirmed": "yes"}
        return client_of(root).post("/admin/accounts/user/", form, follow=True).text

    return on_user


@pytest.mark.parametrize("registered", [False, True])
def test_a_banned_person_is_told_and_cannot_rejoin_in_that_browser(
    guest_client, anne, gather, registered
):
    join = f"/lobbies/{gather('host').code}/join/"
    if registered:
        guest_client.post("/accounts/login/", LOGIN)
    actions.ban(banned := get_user(guest_client))
    people = User.objects.count()
    guest_client.post("/accounts/logout/")
    for path in (join, "/accounts/guest/", "/accounts/signup/"):
        form = {"nickname": "Not me", "username": "Not me", "password1": "a new secret"}
        assert "join under a new name" in guest_client.post(path, form).text, path
    assert User.objects.count() == people
    assert "Staff have banned" in guest_client.get("/").text
    assert 'name="nickname"' not in guest_client.get(join.removesuffix("join/")).text
    assert "Staff have banned" not in Client().get("/").text
    actions.unban(banned)
    assert get_user(guest_client) == banned


def test_someone_deleted_by_staff_is_not_taken_for_banned(guest_client):
    actions.delete_account(get_user(guest_client))
    assert guest_client.post("/accounts/guest/", {"nickname": "Mary"}).status_code == 302


def test_a_banned_persons_program_is_told(client, anne):
    headers = {"Authorization": f"Bearer {actions.create_token(anne, '')}"}
    actions.ban(anne)
    answer = client.get("/api/v1/rulesets", headers=headers)
    assert (answer.status_code, answer.json()["error"]) == (401, "unauthorized")
    assert "banned" in answer.json()["message"]


def test_what_staff_do_to_a_guest_reaches_the_account_they_logged_in_to(guest_client, anne, act):
    guest = get_user(guest_client)
    guest_client.post("/accounts/login/", LOGIN)
    assert "Muted Anne Bonny" in act("mute", guest)
    assert "Banned Anne Bonny" in act("ban", guest)
    anne.refresh_from_db()
    assert (anne.is_banned, anne.is_muted) == (True, True)
    act("unban", guest)
    assert set(User.objects.filter(is_active=False)) == {guest}
    with pytest.raises(Conflict, match="has since logged in as Anne Bonny"):
        actions.ban(guest)


@pytest.mark.parametrize("by_staff", [False, True])
def test_no_name_of_a_deleted_person_stays_anywhere(guest_client, anne, act, log_in, by_staff):
    act("mute", get_user(guest_client))
    guest_client.post("/accounts/login/", LOGIN)
    act("unmute", anne)
    log_in(anne.email, "wrong")
    act("delete_accounts", anne) if by_staff else actions.delete_account(anne)
    rows = [row for model in stored_models() for row in model._default_manager.all()]
    stored = serializers.serialize("json", rows)
    assert LogEntry.objects.count() >= 2
    assert [name for name in ("Anne Bonny", '"Mary"', "anne@") if name in stored] == []


def test_the_download_has_a_persons_standing_and_what_staff_did(guest_client, anne, act, log_in):
    guest_client.post("/accounts/login/", LOGIN)
    anne.groups.add(Group.objects.create(name="Moderators"))
    act("mute", anne)
    log_in("anne bonny", "wrong")
    download = guest_client.get("/accounts/data/")
    data = download.json()
    assert data["account"]["groups"] == ["Moderators"]
    assert [guest["nickname"] for guest in data["former_guests"]] == ["Mary"]
    assert [entry["message"] for entry in data["admin_log"]["about_you"]] == ["Muted."]
    assert [login["failures_since_start"] for login in data["failed_logins"]] == [1]
    assert "Root" not in download.text


def test_the_last_superuser_cannot_leave_or_step_down(root, client_of):
    client, form = client_of(root), f"/admin/accounts/user/{root.pk}/change/"
    User.objects.create_user("Banned", is_superuser=True, is_staff=True, is_active=False)
    refused = [
        client.get("/accounts/delete/"),
        client.post("/accounts/delete/", {"old_password": "rum and dice"}),
        client.post(form, {"username": "Root", "is_staff": "on"}),
        client.post(form, {"username": "Root", "is_superuser": "on"}),
    ]
    assert all("only superuser" in page.text for page in refused)
    for close in (actions.ban, actions.delete_account):
        with pytest.raises(Conflict, match="only superuser"):
            close(root)
    User.objects.create_superuser("Heir")
    client.post("/accounts/delete/", {"old_password": "rum and dice"})
    assert User.objects.get(pk=root.pk).is_deleted


@pytest.mark.parametrize(("word", "answers"), [("mute", "Muted."), ("", "Blocked.")])
def test_muting_is_answered_in_its_own_word(guest_client, anne, word, answers):
    assert (
        answers in guest_client.post(f"/accounts/block/{anne.pk}/", {"as": word}, follow=True).text
    )
