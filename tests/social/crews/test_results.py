from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from hypothesis import given

from games.actions import lobbies, staff, starting
from games.engine import Call
from games.selectors.rooms import load_room
from games.social.crews.actions import leaving, members, owning, results
from games.social.crews.catches import catches_in
from games.social.crews.models import CrewGame
from games.social.crews.selectors.standings import recent_games
from tests.engine.playouts import any_game, any_game_aloud, examples, playout
from tests.playing import Playing, race


@examples(150)
@given(any_game | any_game_aloud)
def test_the_catches_are_those_of_a_full_replay(game):
    rules, players, number = game
    played = list(playout(replace(rules, dice=min(rules.dice, 3)), players, number, leaving=0.03))
    caught = Counter(
        (entry.seat, state.reveal.bids[-1].seat)
        for entry, state in played
        if isinstance(entry, Call) and entry.kind == "liar" and state.reveal.caller_was_right
    )
    assert catches_in(played[0][1].rules, players, (entry for entry, _ in played)) == caught


def test_a_game_gives_a_win_and_a_catch(muster, deal, counted):
    crew = muster("anne", "jack", "mary", dice=1)
    game = deal(crew, "anne", "jack").lose_round()
    scores, catches = counted(crew)
    assert list(scores.items()) == [("jack", (1, 1, 0)), ("anne", (1, 0, 0)), ("mary", (0, 0, 0))]
    assert catches == {("jack", "anne"): 1}
    [recent] = recent_games(crew)
    assert (recent.id, recent.winners, recent.others) == (game.id, ["jack"], ["anne"])


def test_the_standings_agree_with_the_evenings_tally(muster, deal, counted, person):
    crew = muster("anne", "jack", "mary", ruleset="snyd", dice=2)
    lobby = deal(crew, "anne", "jack", "mary").play_out().lobby
    Playing(starting.play_again(lobby, person("anne")).game_id).move("leave", 1).play_out()
    tally = {row.name: row[2:] for row in load_room(lobby.pk).tally}
    assert counted(crew)[0] == tally
    assert sum(bought for _, _, bought in tally.values()) == 3


def test_under_marks_several_can_buy_and_a_draw_is_nobodys_win(
    muster, deal, counted, person, client_of
):
    crew = muster("anne", "jack", "mary", ruleset="taenkeboks", rounds=2, opener="winner")
    lobby = deal(crew, "anne", "jack").lose_every_round().lobby
    assert counted(crew)[0] == {"anne": (1, 0, 0), "jack": (1, 0, 0), "mary": (0, 0, 0)}
    assert (
        "A draw between"
        in client_of(person("anne")).get(reverse("own_crew", args=[crew.pk]), follow=True).text
    )

    lobbies.join_lobby(lobby, person("mary"))
    Playing(starting.play_again(lobby, person("anne")).game_id).lose_every_round()
    tally = {row.name: row[2:] for row in load_room(lobby.pk).tally}
    assert counted(crew)[0] == tally
    assert sorted(row[1:] for row in tally.values()) == [(0, 1), (0, 1), (1, 0)]


def test_a_month_has_its_own_standings(muster, deal, counted, time_machine):
    crew = muster("anne", "jack", dice=1)
    time_machine.move_to(datetime(2030, 1, 31, 23, 59, tzinfo=UTC))
    deal(crew, "anne", "jack").lose_round()
    time_machine.move_to(datetime(2030, 2, 1, 0, 1, tzinfo=UTC))
    deal(crew, "anne", "jack").move("leave", 1)

    january = {"jack": (1, 1, 0), "anne": (1, 0, 0)}, {("jack", "anne"): 1}
    assert counted(crew, date(2030, 1, 1)) == january
    assert counted(crew, date(2030, 2, 1)) == ({"jack": (1, 0, 0), "anne": (1, 1, 0)}, {})
    assert counted(crew)[0] == {"jack": (2, 1, 0), "anne": (2, 1, 0)}


def test_games_elsewhere_and_games_called_off_do_not_count(muster, deal, sit_down):
    crew = muster("anne", "jack")
    staff.end_game(deal(crew, "anne", "jack").id)
    sit_down("anne", "jack").move("leave", 0)
    assert not CrewGame.objects.exists()


def test_results_show_only_while_someone_is_a_member(muster, deal, counted, person):
    crew, jack = muster("anne", dice=1), person("jack")
    game = deal(crew, "anne", "jack").lose_round()
    outside = {"anne": (1, 0, 0)}, {}
    assert counted(crew) == outside
    members.join_from_table(game.lobby, jack)
    assert counted(crew) == ({"jack": (1, 1, 0), "anne": (1, 0, 0)}, {("jack", "anne"): 1})
    leaving.leave_crew(crew, jack)
    assert counted(crew) == outside


def test_the_last_move_writes_one_row_and_reads_no_log(muster, deal):
    game = deal(muster("anne", "jack"), "anne", "jack")
    with CaptureQueriesContext(connection) as queries:
        game.move("leave", 0)
    sql = [query["sql"] or "" for query in queries]
    assert [one.split()[0] for one in sql if "crews_" in one] == ["SELECT", "INSERT"]
    assert not [one for one in sql if 'FROM "games_move"' in one]


def test_a_game_still_counts_after_its_lobby_is_cleared_away(muster, deal, counted, person):
    crew = muster("anne", "jack")
    lobby = deal(crew, "anne", "jack").lobby
    lobbies.leave_lobby(lobby, person("anne"))
    lobby.delete()
    assert counted(crew)[0]["jack"] == (1, 1, 0)


def test_a_count_that_fails_halfway_is_done_again_whole(muster, deal, counted):
    def die(execute, sql, *more):
        if sql.startswith('INSERT INTO "crews_catch"'):
            raise SystemExit
        return execute(sql, *more)

    crew = muster("anne", "jack", dice=1)
    deal(crew, "anne", "jack").lose_round()
    with pytest.raises(SystemExit), connection.execute_wrapper(die):
        results.count_games()
    assert counted(crew) == ({"jack": (1, 1, 0), "anne": (1, 0, 0)}, {("jack", "anne"): 1})


def test_tasks_that_overlap_count_a_game_once(transactional_db, muster, deal, counted):
    crew = muster("anne", "jack", dice=1)
    deal(crew, "anne", "jack").lose_round()
    noted = CrewGame.objects.get()
    race(*[lambda: results.count_game(noted)] * 3)
    assert counted(crew) == ({"jack": (1, 1, 0), "anne": (1, 0, 0)}, {("jack", "anne"): 1})


def test_disbanding_never_undoes_a_last_move(transactional_db, muster, deal, person):
    anne = person("anne")
    for _ in range(4):
        crew = muster(anne, "jack")
        game = deal(crew, anne, "jack")
        race(lambda: owning.disband(crew, anne), lambda: game.move("leave", 1))  # noqa: B023
        assert game.table.over
    assert not CrewGame.objects.exists()
