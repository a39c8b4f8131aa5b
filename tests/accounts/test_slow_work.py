"""Hashing and mail hold no lock, and a guest needs neither."""

import re

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.core import mail
from django.core.mail.backends.locmem import EmailBackend
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts import actions
from accounts.models import User

OLD, NEW = "rum and dice", "a new phrase"
NEW_PASSWORD = {"old_password": OLD, "new_password1": NEW, "new_password2": NEW}


@pytest.fixture
def slow_work(transactional_db, anne, settings, monkeypatch):
    """Each hash and mail from now on, and whether a transaction was open around it."""
    done = []

    def watch(owner, name, label):
        real = getattr(owner, name)

        def watched(*args, **kwargs):
            done.append(f"{label} under a lock" if connection.in_atomic_block else label)
            return real(*args, **kwargs)

        monkeypatch.setattr(owner, name, watched)

    settings.SENDS_MAIL, settings.ALLOWED_HOSTS = True, ["testserver"]
    User.objects.update(is_staff=True, is_superuser=True)
    User.objects.create_superuser("Heir")
    watch(MD5PasswordHasher, "encode", "hash")
    watch(EmailBackend, "send_messages", "mail")
    return done


@pytest.mark.parametrize(
    ("who", "path", "form", "hashes"),
    [
        ("visitor", "/accounts/signup/", {"username": "Mary", "password1": NEW}, 1),
        ("guest", "/accounts/signup/", {"username": "Mary", "password1": NEW}, 1),
        ("visitor", "/accounts/login/", {"username": "Anne Bonny", "password": OLD}, 1),
        ("guest", "/accounts/login/", {"username": "Anne Bonny", "password": OLD}, 1),
        ("visitor", "/admin/login/", {"username": "Anne Bonny", "password": OLD}, 1),
        ("anne", "/accounts/password/", NEW_PASSWORD, 2),
        ("anne", "/admin/password_change/", NEW_PASSWORD, 2),
        ("anne", "/accounts/email/", {"old_password": OLD}, 1),
        ("anne", "/accounts/delete/", {"old_password": OLD}, 1),
        ("anne", "/admin/accounts/user/add/", {"username": "Mary"}, 0),
    ],
)
def test_no_form_hashes_under_a_lock(slow_work, client, anne, who, path, form, hashes):
    if who != "visitor":
        client.force_login(anne if who == "anne" else User.objects.create_guest("Matey"))
    assert client.post(path, form).status_code == 302
    assert slow_work == ["hash"] * hashes


def test_a_reset_mails_and_hashes_under_no_lock(slow_work, client):
    client.post("/accounts/reset/", {"email": "Anne Bonny"})
    link = re.search(r"/accounts/reset/\S+", mail.outbox[0].body)[0]
    assert client.post(client.get(link).url, NEW_PASSWORD).status_code == 302
    assert slow_work == ["mail", "hash"]


def test_no_command_hashes_under_a_lock(slow_work, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", NEW)
    call_command("createsuperuser", "--noinput", "--username", "Mary")
    call_command("token", "Ned")
    assert slow_work == ["hash"]


def test_a_stronger_hash_is_saved_unless_the_password_has_gone(db):
    weak = MD5PasswordHasher().encode(OLD, "short salt")
    kept, deleted = (User.objects.create(username=name, password=weak) for name in ("A", "B"))
    actions.delete_account(User.objects.get(pk=deleted.pk))
    assert kept.check_password(OLD)
    assert deleted.check_password(OLD)
    assert User.objects.get(pk=kept.pk).password == kept.password != weak
    assert not User.objects.get(pk=deleted.pk).has_usable_password()


@pytest.mark.parametrize("door", ["{lobby}join/", "/lobbies/new/", "/practice/", "/queue/"])
def test_a_guest_arrives_with_no_hash_no_scan_and_few_commits(slow_work, gather, door):
    path = door.format(lobby=gather("host").get_absolute_url())
    form = {"nickname": "Matey", "ruleset": "pirate", "size": 2}
    with CaptureQueriesContext(connection) as queries:
        assert Client().post(path, form, follow=True).status_code == 200
    statements = [query["sql"] or "" for query in queries]  # A prepared one has no text.
    assert slow_work == []
    assert [sql for sql in statements if scans_users(sql)] == []
    assert not any('SET "last_seen"' in sql for sql in statements)
    assert statements.count("COMMIT") <= 4


def scans_users(sql):
    if not (sql.startswith(("SELECT", "UPDATE")) and '"accounts_user"' in sql):
        return False
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(f"EXPLAIN QUERY PLAN {sql}")
        else:  # With so few rows, Postgres would rightly prefer a scan to any index.
            cursor.execute("SET enable_seqscan = off")
            cursor.execute(f"EXPLAIN {sql}")
        plan = str(cursor.fetchall())
        if connection.vendor == "postgresql":
            cursor.execute("RESET enable_seqscan")
    return "SCAN accounts_user" in plan or "Seq Scan on accounts_user" in plan
