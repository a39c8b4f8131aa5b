"""The socket of a tournament's page."""

import re

import pytest
from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator
from django.db import close_old_connections, connections

from games.consumers import page
from games.routing import websocket_application
from games.tournaments.actions import entering, organising
from games.tournaments.consumers import refresh_pages
from games.tournaments.models import Tournament
from tests.clients import BUILD

PATIENCE = 30


@pytest.fixture
async def connect(transactional_db, client_of, monkeypatch):
    # A communicator stops database threads from closing their connections, which then outlive it.
    monkeypatch.setattr("channels.testing.application.no_op", close_old_connections)
    sockets = []

    async def connect(evening, user=None, path=""):
        headers = [(b"host", b"testserver"), (b"origin", b"http://testserver")]
        if user:
            session = (await sync_to_async(client_of)(user)).cookies["dice_session"].value
            headers.append((b"cookie", f"dice_session={session}".encode()))
        address = f"/ws/tournaments/{evening.code}/{path}?build={BUILD}"
        sockets.append(socket := WebsocketCommunicator(websocket_application, address, headers))
        assert (await socket.connect(PATIENCE))[0]
        return socket

    yield connect
    for socket in sockets:
        await socket.disconnect(timeout=PATIENCE)
    await sync_to_async(connections.close_all)()


async def frame_with(socket, text):
    while text not in (frame := await socket.receive_from(PATIENCE)):
        pass
    return frame


async def redrawn(socket):
    return set(re.findall(r'id="tournament_(\w+)"', await frame_with(socket, "data-region")))


async def test_each_page_is_sent_only_what_has_changed_for_it(connect, organise, person):
    anne = await sync_to_async(person)("anne")
    evening = await sync_to_async(lambda: organise(anne, "jack").start())()
    pages = [await connect(evening, user) for user in (anne, evening.organiser, None)]
    for socket in pages:
        await frame_with(socket, 'id="pong"')
        assert await redrawn(socket) >= {"progress", "you", "standings", "tables"}

    await sync_to_async(lambda: entering.sit_out(evening.tournament, anne))()
    await refresh_pages()
    assert ["you" in await redrawn(one) for one in pages] == [True, False, False]

    await sync_to_async(lambda: organising.pause(evening.tournament, evening.organiser))()
    await refresh_pages()
    changes = [await redrawn(one) for one in pages]
    assert changes == [{"progress"}, {"progress", "controls"}, {"progress"}]

    await pages[2].send_json_to({"type": "ping"})
    assert 'id="pong"' in await pages[2].receive_from(PATIENCE)


async def test_too_many_visitors_are_told_nothing_and_leave_room_for_the_big_screen(
    connect, organise, monkeypatch
):
    monkeypatch.setattr(page, "SOCKETS_PER_ADDRESS", 1)
    evening = await sync_to_async(organise)()
    await redrawn(await connect(evening))

    refused = await connect(evening)
    assert (await refused.receive_output(PATIENCE))["code"] == page.OVER_LIMIT
    await frame_with(await connect(evening, path="tv/"), 'id="tv_status"')


async def test_it_closes_for_good_when_its_tournament_is_deleted(connect, organise):
    socket = await connect(await sync_to_async(organise)())
    await redrawn(socket)

    await Tournament.objects.all().adelete()
    await refresh_pages()
    assert (await socket.receive_output(PATIENCE))["code"] == page.GONE
