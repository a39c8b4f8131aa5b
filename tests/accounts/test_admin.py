import re

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth import get_user
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command

from accounts import actions
from accounts.models import User

USERS = "/admin/accounts/user/"


@pytest.fixture
def owner(db):
    return User.objects.create_superuser("Owner")


@pytest.fixture
def moderator(db, client_of):
    user = User.objects.create_user("Moderator", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="change_user"))
    return client_of(user)


def act(client, action, user, **more):
    form = {"action": action, "_selected_action": user.pk, **more}
    response = client.post(USERS, form, follow=True)
    user.refresh_from_db()
    return response.text


def test_createsuperuser_needs_no_email_and_minds_the_rules_for_names(db, monkeypatch, log_in):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", "rum and dice")
    call_command("createsuperuser", "--noinput", "--username=Owner", verbosity=0)
    assert User.objects.get().is_superuser
    assert log_in("owner").status_code == 302
    for name, cause in [("OWNER", "taken"), ("bosun", "reserved")]:
        with pytest.raises(CommandError, match=cause):
            call_command("createsuperuser", "--noinput", f"--username={name}")


@pytest.mark.parametrize("term", ["bonny", "anne@example", "Anne B0nny"])
def test_users_can_be_searched(moderator, anne, jack, term):
    assert list(moderator.get(USERS, {"q": term}).context["cl"].result_list) == [anne]


def test_staff_mute_and_ban_and_undo_both_on_the_record(moderator, anne):
    states = []
    for action in ["mute", "ban", "unmute", "unban"]:
        act(moderator, action, anne)
        states.append((anne.is_muted, anne.is_active))
    assert states == [(True, True), (True, False), (False, False), (False, True)]
    assert LogEntry.objects.count() == 4


def test_staff_make_an_account_and_a_one_time_link_to_it(owner, client_of, client, settings):
    settings.SIGNUPS = False
    staff = client_of(owner)
    staff.post(f"{USERS}add/", {"username": " Mary "})
    mary = User.objects.named("mary").get()
    link = re.search(r"http://\S+/accounts/reset/[^<]+", act(staff, "make_reset_links", mary))[0]
    new = {"new_password1": "a new secret", "new_password2": "a new secret"}
    client.post(client.get(link).url, new)
    assert get_user(client) == mary
    assert "doesn’t work" in client.get(link).text


@pytest.mark.parametrize("power", ["superuser", "permission", "group"])
def test_staff_cannot_take_over_an_account_that_can_do_more(moderator, anne, power):
    extra = Permission.objects.get(codename="delete_user")
    if power == "superuser":
        User.objects.filter(pk=anne.pk).update(is_superuser=True)
    elif power == "permission":
        anne.user_permissions.add(extra)
    else:
        anne.groups.create(name="Erasers").permissions.add(extra)
    assert "/accounts/reset/" not in act(moderator, "make_reset_links", anne)
    assert "has permissions that you" in act(moderator, "ban", anne)
    assert anne.is_active
    form = {"username": "Anne Bonny", "email": "mine@example.com"}
    assert moderator.post(f"{USERS}{anne.pk}/change/", form).status_code == 403


def test_only_a_superuser_grants_permissions(moderator, owner, anne, client_of):
    form, url = {"username": "Anne", "is_staff": "on"}, f"{USERS}{anne.pk}/change/"
    moderator.post(url, form)
    assert not User.objects.named("anne").get().is_staff
    client_of(owner).post(url, form)
    assert User.objects.named("anne").get().is_staff


def test_staff_cannot_ban_themselves(owner, client_of):
    assert "your own account" in act(client_of(owner), "ban", owner)
    assert owner.is_active


def test_staff_rename_a_guest_but_give_nobody_a_taken_name(moderator, guest_client, anne, jack):
    moderator.post(f"{USERS}{get_user(guest_client).pk}/change/", {"nickname": "Polite"})
    assert get_user(guest_client).name == "Polite"
    assert "taken" in moderator.post(f"{USERS}{anne.pk}/change/", {"username": "JACK"}).text


def test_deleting_needs_its_permission_and_confirming_and_leaves_no_name_in_the_log(
    moderator, owner, anne, client_of
):
    act(moderator, "mute", anne)
    act(moderator, "delete_accounts", anne, confirmed="1")
    assert "Delete these accounts?" in act(client_of(owner), "delete_accounts", anne)
    assert not anne.is_deleted
    act(client_of(owner), "delete_accounts", anne, confirmed="1")
    assert anne.is_deleted
    assert {entry.object_repr for entry in LogEntry.objects.all()} == {"Deleted player"}


def test_a_deleted_account_cannot_be_given_a_name(owner, anne, client_of):
    actions.delete_account(anne)
    response = client_of(owner).post(f"{USERS}{anne.pk}/change/", {"username": "Back"})
    anne.refresh_from_db()
    assert response.status_code == 302
    assert anne.is_deleted
