from datetime import timedelta

import pytest

from accounts.actions import block
from accounts.refusals import NotFound
from games.actions import hosting, lobbies, presence
from games.actions.lobby_limits import MAX_LOBBIES_AT_ONCE
from games.engine.clocks import DAY
from games.models import Kind, Lobby
from games.social.crews.actions import leaving, owning
from games.social.crews.actions.calling import BETWEEN_CALLS, CALLS_OF_A_CREW, call_crew
from games.social.crews.selectors.crews import crews_of
from games.social.crews.selectors.tables import role_at
from games.social.models import Knock
from games.social.selectors import knocks_for
from tests.playing import race


@pytest.fixture
def knocked(person):
    return lambda *names: [name for name in names if knocks_for(person(name).pk)]


def test_a_call_opens_the_table_and_reaches_the_others(muster, person, guest, notices, knocked):
    ned = guest("Ned")
    crew = muster("anne", "jack", ned, size=4, clock=45, dice=2)
    jack = notices.subscribe(person("jack"))
    table, why_not = call_crew(crew, ned)

    assert (why_not, table.kind, table.private, table.host) == ("", Kind.CREW, True, ned)
    assert (table.size, table.turn_seconds, table.rules.dice) == (4, 45, 2)
    assert [member.user for member in table.members.all()] == [ned]
    assert (knocked("anne", "jack"), knocks_for(ned.pk)) == (["anne", "jack"], [])
    [notice] = notices.of(jack)
    assert notice.title == "Sea Dogs: come to the table"
    assert (notice.body, notice.path) == (
        "Ned is calling the crew to play.",
        table.get_absolute_url(),
    )
    assert notice.lasts == timedelta(minutes=30)


def test_a_slow_call_lasts_longer(muster, person, notices, frozen, knocked):
    jack = notices.subscribe(person("jack"))
    call_crew(muster("anne", "jack", clock=DAY), person("anne"))
    frozen.shift(DAY)
    assert (knocked("jack"), notices.of(jack)[0].lasts) == (["jack"], timedelta(days=2))


def test_nobody_is_called_who_is_there_or_across_a_block(muster, person, notices, frozen, knocked):
    names = ("jack", "mary", "will", "grace")
    crew, anne = muster("anne", *names), person("anne")
    block(person("mary"), anne)
    block(anne, person("will"))
    lobbies.join_lobby(call_crew(crew, anne).table, person("jack"))
    assert knocked(*names) == ["grace"]

    users = [notices.subscribe(person(name)) for name in names]
    frozen.shift(BETWEEN_CALLS)
    call_crew(crew, anne)
    assert knocked(*names) == [user.name for user in users if notices.of(user)] == ["grace"]


def test_someone_who_has_gone_is_called_back_to_their_seat(muster, person, frozen, knocked):
    crew, anne, jack = muster("anne", "jack"), person("anne"), person("jack")
    table = lobbies.join_lobby(call_crew(crew, anne).table, jack)
    frozen.shift(BETWEEN_CALLS)
    assert call_crew(crew, anne).why_not == "The whole crew is at the table."

    table.members.filter(user=jack).update(away=True)
    call_crew(crew, anne)
    assert knocked("jack") == ["jack"]
    presence.arrive(table, jack.pk)
    assert knocked("jack") == []


def test_a_second_call_only_seats_its_caller(muster, person, notices):
    crew, mary = muster("anne", "jack", "mary"), notices.subscribe(person("mary"))
    table = call_crew(crew, person("anne")).table
    sent = knocks_for(mary.pk)[0].sent
    assert call_crew(crew, person("jack")) == (table, "The crew was called a moment ago.")
    assert table.members.count() == 2
    assert (knocks_for(mary.pk)[0].sent, len(notices.of(mary))) == (sent, 1)


def test_two_calls_at_once_give_one_table_and_one_call(transactional_db, muster, person, notices):
    crew, mary = muster("anne", "jack", "mary"), notices.subscribe(person("mary"))
    anne, jack = person("anne"), person("jack")
    calls = race(*(lambda user=user: call_crew(crew, user) for user in (anne, jack, anne)))
    assert {call.table for call in calls} == {Lobby.objects.get()}
    assert [call.why_not for call in calls].count("") == 1
    assert (Lobby.objects.get().members.count(), mary.notifications.count()) == (2, 1)


def test_a_table_that_closes_takes_its_call_back(muster, person, notices, knocked):
    crew, jack = muster("anne", "jack"), notices.subscribe(person("jack"))
    lobbies.leave_lobby(call_crew(crew, person("anne")).table, person("anne"))
    assert (knocked("jack"), notices.of(jack)) == ([], [])


def test_opening_table_after_table_pesters_only_so_often(muster, person, knocked):
    crew, anne = muster("anne", "jack"), person("anne")
    for _ in range(CALLS_OF_A_CREW.count):
        lobbies.leave_lobby(call_crew(crew, anne).table, anne)
    table, why_not = call_crew(crew, anne)
    assert why_not.startswith("This crew has been called a great many times. Try again in")
    assert (table.host, knocked("jack")) == (anne, [])


def test_ten_lobbies_do_not_bar_the_crews_table(muster, gather, person):
    for _ in range(MAX_LOBBIES_AT_ONCE):
        gather("anne")
    assert call_crew(muster("anne"), person("anne")).table.host == person("anne")


def test_an_outsider_cannot_call_or_keep_the_crew_from_its_table(muster, person):
    crew, anne, outsider = muster("anne", "jack"), person("anne"), person("outsider")
    with pytest.raises(NotFound, match="not in that crew"):
        call_crew(crew, outsider)
    first = lobbies.join_lobby(call_crew(crew, anne).table, outsider)
    lobbies.leave_lobby(first, anne)

    assert call_crew(crew, anne).table != first
    first.refresh_from_db()
    assert (first.kind, first.host, crew.tables.count()) == (Kind.HOSTED, outsider, 1)


def test_a_game_with_no_member_in_it_does_not_hold_the_table(muster, deal, person):
    crew, anne = muster("anne", "jack", clock=DAY), person("anne")
    game = deal(crew, "jack", "outsider")
    owning.remove_member(crew, anne, person("jack").pk)
    assert crews_of(anne.pk)[0].table is None
    assert call_crew(crew, anne).table != game.lobby
    assert (game.lobby.kind, game.lobby.playing) == (Kind.HOSTED, True)
    assert not game.lobby.removed.exists()


def test_a_call_at_a_full_table_leads_there_to_watch(muster, person):
    crew = muster("anne", "jack", "mary", size=2)
    table = lobbies.join_lobby(call_crew(crew, person("anne")).table, person("jack"))
    called = call_crew(crew, person("mary"))
    assert (called.table, table.members.count()) == (table, 2)
    assert called.why_not.startswith("Every seat at this table is taken.")


def test_a_member_whom_the_host_removed_watches_and_is_not_called(
    muster, person, frozen, knocked, client_of
):
    crew, anne, jack = muster("anne", "jack", "mary"), person("anne"), person("jack")
    table = lobbies.join_lobby(call_crew(crew, anne).table, jack)
    hosting.remove_member(table, anne, table.members.get(user=jack).pk)
    frozen.shift(BETWEEN_CALLS)
    assert call_crew(crew, jack) == (table, "The host has removed you from this lobby.")
    call_crew(crew, anne)
    assert knocked("jack", "mary") == ["mary"]
    for path in (crew.get_absolute_url(), "/crews/"):
        offered = [
            f"{table.code}/join/" in client_of(u).get(path).text for u in (jack, person("mary"))
        ]
        assert offered == [False, True]


@pytest.mark.parametrize("cause", ["removed", "leaves", "blocks", "is blocked", "comes"])
def test_an_unsent_notice_goes_with_its_card(muster, person, notices, cause):
    crew, anne = muster("anne", "jack", "mary"), person("anne")
    jack, mary = (notices.subscribe(person(name)) for name in ("jack", "mary"))
    table = call_crew(crew, anne).table
    {
        "removed": lambda: owning.remove_member(crew, anne, jack.pk),
        "leaves": lambda: leaving.leave_crew(crew, jack),
        "blocks": lambda: block(jack, anne),
        "is blocked": lambda: block(anne, jack),
        "comes": lambda: lobbies.join_lobby(table, jack),
    }[cause]()
    assert [card.user for card in Knock.objects.showing().filter(kind="crew_call")] == [mary]
    assert (len(notices.of(jack)), len(notices.of(mary))) == (0, 1)


def test_a_call_follows_a_new_name_and_ends_with_the_last_members_seat(muster, person, knocked):
    crew, anne = muster("anne", "jack"), person("anne")
    table = lobbies.join_lobby(call_crew(crew, anne).table, person("outsider"))
    owning.rename(crew, anne, "Gulls")
    assert knocks_for(person("jack").pk)[0].context["crew"] == "Gulls"
    lobbies.leave_lobby(table, anne)
    assert knocked("jack") == []


def test_those_who_come_for_the_next_game_skip_the_last_result(muster, deal, person, frozen):
    crew, anne, mary = muster("anne", "jack", "mary", dice=1), person("anne"), person("mary")
    game = deal(crew, anne, "jack")
    assert not role_at(game.lobby, mary.pk).gathering
    game.lose_round()
    assert not role_at(game.lobby, anne.pk).gathering
    frozen.shift(BETWEEN_CALLS)
    call_crew(crew, anne)
    assert role_at(game.lobby, anne.pk).gathering
