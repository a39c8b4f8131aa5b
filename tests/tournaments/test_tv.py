"""What the big screen says. tests/browser/test_tournament_tv.py has how it is laid out."""

import html
import re
from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator
from django.db import connections
from django.test import Client
from django.utils import timezone

from games.models import Game
from games.routing import websocket_application
from games.tournaments.actions import clock, entering, organising
from games.tournaments.consumers import refresh_pages
from games.tournaments.consumers.tv import BigScreenConsumer, refresh_screens
from tests.clients import BUILD

NAMES = ("anne", "jack", "mary", "ned")


def page_of(evening, client=None):
    return (client or Client()).get(f"/tournaments/{evening.code}/tv/").text


def words(evening, region):
    """Of one region, up to the end of its section."""
    found = re.search(rf'(?s)id="tv_{region}".*?>(.*?)(</section>|id="tv_)', page_of(evening))
    return " ".join(html.unescape(re.sub(r"<[^>]*(>|$)", " ", found[1])).split())


def test_before_the_start_it_shows_who_has_joined(organise, person):
    starts_at = timezone.now() + timedelta(hours=1)
    evening = organise(*NAMES, starts_at=starts_at)
    organising.remove(evening.tournament, evening.organiser, evening.entrant("ned").pk)

    assert words(evening, "count").startswith("3 players have joined")
    assert words(evening, "players") == "anne jack mary"
    assert f'data-until="{starts_at.isoformat()}"' in page_of(evening)


def test_it_follows_the_rounds_and_offers_a_way_in_while_there_is_one(organise):
    evening = organise(*NAMES, table_size=2, rounds=2, final=True).start()
    assert words(evening, "status") == "Round 1 of 2 2 tables of 2 are still playing. left"

    evening.play_round()
    assert words(evening, "status") == "Round 2 of 2 Starts in"
    assert words(evening, "tables_title").startswith("Results of round 1")
    organising.pause(evening.tournament, evening.organiser)
    assert words(evening, "status") == "Round 2 of 2 Paused"
    assert "data-joinable" in page_of(evening)

    organising.resume(evening.tournament, evening.organiser)
    evening.meet_deadline()
    assert "data-joinable" not in page_of(evening)
    evening.play_round()
    assert words(evening, "status") == "The final Starts in"
    evening.meet_deadline().meet_deadline()
    assert words(evening, "status") == "The final Last hand"


def test_a_bye_ranks_nobody_before_a_game_is_scored(organise):
    evening = organise("anne", "jack", "mary", table_size=2).start()
    assert words(evening, "standings").startswith(f"{evening.board.byes[0].player.name} Points: 1")
    assert words(evening.play_round(), "standings").startswith("1 ")


def test_a_knockouts_tables_say_who_is_through(organise):
    evening = organise(5, table_size=2, format="knockout").start()
    evening.settle(evening.games[0])
    clock.sweep()
    organising.call_time(evening.tournament, evening.organiser, evening.games[1].id)

    (winner, loser), (one, other) = sorted(evening.tables[0]), evening.tables[1]
    assert words(evening, "tables") == (
        f"Table 1 Through 1 {winner} Through 2 {loser} Table 2 Last hand {one} {other} "
        f"Bye Through {evening.board.byes[0].player.name}"
    )
    assert words(evening, "standings").endswith(f"5 {loser} Out Points: 0")


def test_a_call_is_told_in_words_and_dice(organise, frozen):
    evening = organise("anne", "jack", ruleset="stars", house_rules={}).start()
    (game,), ((bidder, caller),) = evening.games, evening.tables
    hands = [[1, 2, 3, 5, 5], [1, 2, 3, 4, 6]]
    Game.objects.update(state=game.game.state | {"hands": hands})
    game.bid(5, 5).move("liar")
    frozen.shift(5)

    assert words(evening, "calls") == (
        f"Table 1 5 {caller} called liar on {bidder}’s five 5s. "
        "There were four, counting two stars. It was a lie."
    )
    counted = re.findall(r'class="die (f\d[\w ]* (?:match|wild))"', page_of(evening))
    assert counted == ["f1 star wild", "f5 match", "f5 match", "f1 star wild"]


@pytest.mark.parametrize(
    ("players", "podium"),
    [
        (2, r"player0 wins 1st player0 2nd player1"),
        (4, r"player0 and player\d win 1st player0 player\d 3rd player\d player3"),
        (8, r"4 players share the win 1st 4 players"),
    ],
)
def test_the_podium_has_a_step_for_each_place_however_many_share_it(organise, players, podium):
    evening = organise(players, table_size=2, rounds=1).start().play_out()

    assert re.fullmatch(podium, words(evening, "podium"))


def test_a_cancelled_tournament_says_so(organise):
    evening = organise(*NAMES)
    organising.end_early(evening.tournament, evening.organiser)

    assert words(evening, "status") == "This tournament was cancelled."
    assert words(evening, "podium") == words(evening, "standings") == ""


def test_it_is_the_same_for_everyone(organise, person, client_of, frozen):
    evening = organise(*NAMES).start()
    clients = [None, client_of(person("anne")), client_of(evening.organiser)]

    assert len({page_of(evening, client) for client in clients}) == 1


def test_its_queries_do_not_grow_with_the_crowd(organise, django_assert_num_queries):
    for evening in (organise(2).start(), organise(12).start()):
        page_of(evening)
        with django_assert_num_queries(3):
            page_of(evening)


async def test_its_socket_sends_what_changes_and_is_forgotten_once_closed(
    transactional_db, organise, person
):
    evening = await sync_to_async(organise)("anne")
    headers = [(b"host", b"testserver"), (b"origin", b"http://testserver")]
    path = f"/ws/tournaments/{evening.code}/tv/?build={BUILD}"
    socket = WebsocketCommunicator(websocket_application, path, headers)
    assert (await socket.connect(30))[0]
    while "1 player has joined" not in await socket.receive_from(30):
        pass

    await sync_to_async(lambda: entering.join(evening.tournament, person("jack")))()
    await refresh_pages()
    await refresh_screens()
    frame = await socket.receive_from(30)
    assert re.findall(r'id="tv_(\w+)"', frame) == ["status", "count", "players"]
    await socket.send_json_to({"type": "ping"})
    assert 'id="pong"' in await socket.receive_from(30)

    await socket.disconnect(timeout=30)
    await refresh_screens()
    assert BigScreenConsumer.commentaries == {}
    await sync_to_async(connections.close_all)()
