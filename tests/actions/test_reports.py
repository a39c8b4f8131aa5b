from datetime import timedelta

import pytest

from accounts.actions import ban, delete_account
from accounts.actions.cleaning import forget_idle_guests
from accounts.actions.guests import merge_guest
from accounts.models import User
from accounts.refusals import Forbidden
from games.actions import chat, hosting, lobbies, personal_data, staff
from games.models import Lobby, Report


@pytest.fixture
def guest(db):
    return User.objects.create_guest("Matey")


@pytest.fixture
def line(gather, guest):
    return chat.say(gather("anne", guest), guest.pk, "Bilge rat")


def evidence():
    return list(Report.objects.values_list("accused_name", "text", "note"))


def test_a_double_tap_is_one_report_and_spends_one_of_the_limit(line, person):
    for _ in range(chat.REPORTS.count + 1):
        chat.report_line(person("anne"), line, "Rude")
    assert evidence() == [("Matey", "Bilge rat", "Rude")]


@pytest.mark.parametrize(("note", "notes"), [("Again", "Rude\nAgain"), ("", "Rude")])
def test_a_second_report_adds_its_note_and_reopens_the_first(line, person, note, notes):
    chat.mark_handled(chat.report_line(person("anne"), line, "Rude"))
    assert Report.objects.get().handled
    chat.report_line(person("anne"), line, note)
    assert Report.objects.values_list("note", "handled").get() == (notes, False)


def test_a_note_that_comes_while_staff_are_acting_is_not_buried(line, person):
    read = chat.report_line(person("anne"), line, "Rude")
    chat.report_line(person("anne"), line, "And threatening")
    chat.mark_handled(read)
    assert not Report.objects.get().handled


def test_a_report_outlives_both_accounts_and_is_linked_to_neither(line, guest, person):
    chat.report_line(person("anne"), line, "Rude")
    delete_account(guest)
    delete_account(person("anne"))
    assert evidence() == [("Matey", "Bilge rat", "Rude")]
    assert Report.objects.values_list("reporter", "accused").get() == (None, None)


def test_reports_by_and_about_a_forgotten_guest_stay(line, guest, person, frozen):
    chat.report_line(person("anne"), line)
    chat.report_name(guest, person("anne"))
    frozen.shift(timedelta(days=33))
    forget_idle_guests()
    assert not User.objects.filter(pk=guest.pk).exists()
    assert sorted(evidence()) == [("Matey", "Bilge rat", ""), ("anne", "anne", "")]


def test_a_deleted_name_is_kept_for_90_days_even_if_nobody_handles_it(line, guest, person, frozen):
    chat.report_line(person("anne"), line)
    chat.report_name(person("anne"), person("jack"))
    delete_account(guest)
    for days, kept in ((89, ["Matey", "jack"]), (2, ["jack"])):
        frozen.shift(timedelta(days=days))
        personal_data.forget_old_rows()
        assert sorted(name for name, _, _ in evidence()) == kept


@pytest.mark.parametrize(("handled", "days_kept"), [(True, 1), (False, 30)])
def test_a_closed_lobby_waits_for_its_report_which_outlives_it(
    sit_down, person, frozen, handled, days_kept
):
    game = sit_down()
    report = chat.report_line(person("jack"), chat.say(game.lobby, person("anne").pk, "Bilge rat"))
    if handled:
        chat.mark_handled(report)
    staff.close_lobby(game.lobby)
    for wait, kept in ((timedelta(days=days_kept, hours=-1), True), (timedelta(hours=2), False)):
        frozen.shift(wait)
        personal_data.forget_old_rows()
        assert Lobby.objects.exists() == kept
    assert Report.objects.values_list("text", "game").get() == ("Bilge rat", game.id)


@pytest.mark.parametrize("sent_first", [True, False])
def test_a_ban_from_a_report_finds_a_guest_who_has_logged_in(line, guest, person, sent_first):
    if sent_first:
        report = chat.report_line(person("anne"), line)
    merge_guest(guest, person("jack"))
    if not sent_first:
        report = chat.report_line(person("anne"), line)
    chat.uphold(report, person("admin", is_staff=True), ban)
    assert not person("jack").is_active
    assert Report.objects.values_list("accused", "handled").get() == (person("jack").pk, True)


def test_a_guests_own_reports_and_a_hosts_removal_follow_them(line, guest, person):
    chat.report_name(guest, person("anne"))
    hosting.remove_member(line.lobby, person("anne"), guest.memberships.get().pk)
    merge_guest(guest, person("jack"))
    assert Report.objects.get().reporter == person("jack")
    with pytest.raises(Forbidden, match="removed you"):
        lobbies.join_lobby(line.lobby, person("jack"))
