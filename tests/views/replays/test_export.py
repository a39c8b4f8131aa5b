import json

import pytest
from asgiref.sync import async_to_sync

from games.actions.refereeing import call_off
from games.records.record import read_record
from games.selectors import records

pytestmark = pytest.mark.django_db(transaction=True)


@async_to_sync
async def chunks_of(response):
    return [chunk async for chunk in response.streaming_content]


def test_all_my_ended_games_come_a_batch_at_a_time_and_no_others(
    client_of, person, sit_down, frozen, monkeypatch
):
    monkeypatch.setattr(records, "GAMES_AT_ONCE", 2)
    mine = [sit_down("anne", "jack", dice=1).lose_round().id for _ in range(4)]
    mine.append(call_off(sit_down("anne", "jack").id).id)
    sit_down("jack", "mary", dice=1).lose_round()
    sit_down("anne", "will")

    response = client_of(person("anne")).get("/history/export/", HTTP_ACCEPT_ENCODING="gzip")
    batches = [list(map(json.loads, chunk.splitlines())) for chunk in chunks_of(response)]

    assert response.is_async
    assert [[record["id"] for record in batch] for batch in batches] == [
        *(mine[:2], mine[2:4], mine[4:])
    ]
    ends = [read_record(record).verify() for batch in batches for record in batch]
    assert [end.over for end in ends] == [True, True, True, True, False]


def test_long_games_come_fewer_at_a_time(client_of, person, sit_down, monkeypatch):
    games = [sit_down("anne", "jack", dice=1).lose_round() for _ in range(3)]
    monkeypatch.setattr(records, "ENTRIES_AT_ONCE", len(games[0].log) + 1)
    chunks = chunks_of(client_of(person("anne")).get("/history/export/"))
    assert [len(chunk.splitlines()) for chunk in chunks] == [2, 1]


def test_with_no_games_the_file_is_empty(client_of, person):
    assert chunks_of(client_of(person("anne")).get("/history/export/")) == []


def test_a_visitor_is_asked_to_log_in(client):
    assert client.get("/history/export/").url.startswith("/accounts/login/")


def test_a_game_on_one_phone_comes_once(client_of, person, pass_phone, monkeypatch):
    monkeypatch.setattr(records, "GAMES_AT_ONCE", 1)
    games = [pass_phone(dice=1, aloud=aloud).play_out().id for aloud in (False, True)]
    lines = list(map(json.loads, chunks_of(client_of(person("owner")).get("/history/export/"))))
    assert [record["id"] for record in lines] == games
    assert ["aloud" in record["rules"] for record in lines] == [False, True]
    assert all(read_record(record).verify().over for record in lines)
