"""What a download, a deletion, a ban and a guest's login do about tournaments."""

import json
from datetime import timedelta

import pytest
from django.core.serializers.json import DjangoJSONEncoder
from django.urls import reverse

from accounts.actions import ban, delete_account, gather_data, unban
from accounts.actions.cleaning import forget_idle_guests
from accounts.models import User
from accounts.refusals import Forbidden
from games.models import Seat
from games.tournaments.actions import cleanup, clock, entering, organising
from games.tournaments.models import Tournament
from games.tournaments.selectors.board import board_of
from games.tournaments.selectors.heats import running_game_of
from tests.playing import Playing
from tests.social.crews.test_personal_data import log_in


@pytest.fixture
def ned(db):
    return User.objects.create_guest("Ned")


def shown(evening):
    """Every name that its pages have, from the cache that they read."""
    board = board_of(evening.tournament)
    return {player.name for player in board.players}


def points(evening):
    return {name: points for _, name, points in evening.standings}


def test_the_download_has_entries_with_results_and_what_was_organised(organise, person):
    evening = organise("anne", "jack", "mary", table_size=2, rounds=3).start().play_out()
    jacks, olives = gather_data(person("jack")), gather_data(evening.organiser)

    [entry], [organised] = jacks["tournaments"], olives["tournaments_organised"]
    assert (entry["code"], entry["place"], entry["won"]) == (evening.code, 2, False)
    assert sum(each["points"] for each in entry["rounds"]) == points(evening)["jack"]
    assert [each["game"] for each in entry["rounds"]].count(None) == 1
    assert (organised["name"], organised["house_rules"]) == ("Friday at the Anchor", {"dice": 1})
    assert jacks["tournaments_organised"] == olives["tournaments"] == []
    assert "5eed" not in json.dumps([jacks, olives], cls=DjangoJSONEncoder)


def test_a_deleted_player_leaves_their_results_and_no_name(organise, person):
    players = ("anne", "jack", "mary")
    over, waiting = organise(*players, rounds=1).start().play_out(), organise(*players)
    running = organise(*players).start().play_round().meet_deadline()
    before = over.standings
    assert all("anne" in shown(evening) for evening in (over, waiting, running))
    delete_account(person("anne"))

    assert shown(waiting) == {"jack", "mary"}
    assert shown(over) == shown(running) == {"Deleted player", "jack", "mary"}
    assert over.standings == [(1, "Deleted player", 1), *before[1:]]
    running.play_round().meet_deadline()
    assert points(running) == {"Deleted player": 1, "jack": 1.5, "mary": 0.5}
    assert sorted(running.tables[0]) == ["jack", "mary"]


def test_a_banned_player_is_removed_from_what_is_not_over(organise, person):
    players, anne = ("anne", "jack", "mary"), person("anne")
    over, waiting = organise(*players, rounds=1).start().play_out(), organise(*players)
    running = organise(*players).start().play_round().meet_deadline()
    ban(anne)

    assert over.standings[0] == (1, "anne", 1)
    assert shown(waiting) == {"jack", "mary"}
    assert points(running.play_round()) == {"jack": 1.5, "mary": 0.5}
    unban(anne)
    with pytest.raises(Forbidden, match="removed"):
        entering.join(running.tournament, anne)


@pytest.mark.parametrize("go", [delete_account, ban])
def test_nothing_waits_for_an_organiser_who_has_gone(organise, person, frozen, go):
    soon = Tournament().created_at + timedelta(hours=1)
    over = organise(2, rounds=1).start().play_out()
    by_hand, timed, paused = organise(2), organise(2, starts_at=soon), organise(2).start()
    organising.pause(paused.tournament, paused.organiser)
    paused.play_round()
    go(person("olive"))

    assert by_hand.tournament.status == "cancelled"
    frozen.shift(timedelta(minutes=1))
    clock.sweep()
    assert paused.tournament.round == 2
    assert timed.meet_deadline().tournament.running
    assert organising.pause(timed.tournament, person("admin", is_staff=True)).paused
    for evening in [by_hand, timed, paused] + [over] * (go is delete_account):
        tournament = board_of(evening.tournament).tournament
        assert (tournament.organiser, tournament.name) == (None, f"Tournament {evening.code}")
    assert (over.tournament.name == "Friday at the Anchor") == (go is ban)


def test_a_guest_who_logs_in_keeps_their_entry_seat_and_points(organise, person, ned):
    evening = organise(ned, "jack", "mary").start().play_round().meet_deadline()
    assert "Ned" in shown(evening)
    log_in(ned, person("anne"))

    assert shown(evening) == {"anne", "jack", "mary"}
    assert running_game_of(person("anne").pk, evening.tournament) == evening.games[0].id
    assert evening.play_out().standings[0] == (1, "anne", 3)


def test_a_guest_who_signs_up_keeps_them_too(organise, client_of, ned):
    evening = organise(ned, "jack", "mary").start().play_round().meet_deadline()
    client_of(ned).post(reverse("signup"), {"username": "anne", "password1": "a long way home"})
    assert evening.play_out().standings[0] == (1, "anne", 3)


def test_someone_who_came_back_as_a_guest_has_one_entry_after_logging_in(organise, person, ned):
    evening, anne = organise("anne", "jack", "mary").start().play_round(), person("anne")
    entering.leave(evening.tournament, anne)
    entering.join(evening.tournament, ned)
    [game] = evening.meet_deadline().games
    log_in(ned, anne)

    assert running_game_of(anne.pk, evening.tournament) == game.id
    assert evening.play_out().standings == [(1, "anne", 3), (2, "jack", 1.5), (3, "mary", 0)]


@pytest.mark.parametrize("format", ["rounds", "knockout"])
@pytest.mark.parametrize("together", [True, False])
def test_someone_who_is_seated_twice_plays_on_as_their_account(organise, ned, format, together):
    evening = organise(ned, "a", "b", "c", "d", "e", "f", "g", format=format).start()
    table = next(names for names in evening.tables if ("Ned" in names) == together)
    account = User.objects.get(username=max(set(table) - {"Ned"}))
    own, neds = (running_game_of(user.pk, evening.tournament) for user in (account, ned))
    log_in(ned, account)

    seats = Seat.objects.filter(user=account, ended_at=None)
    assert [seat.game_id for seat in seats] == [own]
    assert account.memberships.get().lobby.game_id == own
    assert Playing(neds).table.state.left == tuple(Playing(neds).table.seats_of(ned.pk))
    name = account.name
    evening.play_round(key=lambda other: other != name).meet_deadline()
    seated = [other for table in evening.tables for other in table]
    assert (seated.count(name), seated.count("Ned")) == (1, 0)

    delete_account(account)
    assert not {"Ned", name} & shown(evening)


def test_logging_in_gets_round_no_removal(organise, person, ned):
    anne = person("anne")
    as_guest, as_account = organise(ned, "jack"), organise(ned, anne, "jack", "mary")
    for evening, user in ((as_guest, ned), (as_account, anne)):
        entrant = evening.tournament.entrants.get(user=user)
        organising.remove(evening.tournament, evening.organiser, entrant.pk)
    as_account.start()
    log_in(ned, anne)

    assert [entry.status for entry in anne.entries.all()] == ["removed"] * 2
    assert running_game_of(anne.pk, as_account.tournament) is None


def test_an_idle_guest_is_forgotten_unless_a_tournament_awaits_them(organise, frozen):
    waits, played, removed = map(User.objects.create_guest, ("Waits", "Played", "Removed"))
    over = organise(played, "jack", rounds=1).start().play_out()
    coming = organise(waits, removed)
    organising.remove(coming.tournament, coming.organiser, removed.entries.get().pk)
    frozen.shift(timedelta(days=40))
    forget_idle_guests()

    assert (shown(coming), shown(over)) == ({"Waits"}, {"Deleted player", "jack"})
    assert not User.objects.filter(pk=removed.pk).exists()


def test_a_cancelled_tournament_is_deleted_after_a_month_unless_it_dealt_games(organise, frozen):
    unplayed, dealt, recent, still_open = organise(2), organise(2).start(), organise(), organise()
    for evening in (unplayed, dealt):
        organising.end_early(evening.tournament, evening.organiser)
    frozen.shift(timedelta(days=29))
    organising.end_early(recent.tournament, recent.organiser)
    frozen.shift(timedelta(days=2))
    cleanup.forget_cancelled()

    assert {one.pk for one in Tournament.objects.all()} == {dealt.pk, recent.pk, still_open.pk}
