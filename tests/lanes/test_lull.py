import asyncio
import threading
import time

import pytest

from games import threads
from games.lanes import lull

WAITS = {lull.lull: "MOST_NAPS", lull.let_moves_pass: "MOST_NAPS_IN_PLAY"}


@pytest.fixture
async def finish_move(transactional_db):
    saved = threading.Event()
    move = asyncio.create_task(threads.in_move_thread(saved.wait)())
    await asyncio.sleep(0)
    yield saved.set
    saved.set()
    await move


@pytest.mark.parametrize("wait", WAITS)
async def test_a_request_waits_until_a_move_is_saved(finish_move, monkeypatch, wait):
    monkeypatch.setattr(lull, WAITS[wait], 10**9)
    page = asyncio.create_task(wait())
    assert not (await asyncio.wait([page], timeout=0.1))[0]
    finish_move()
    await page


@pytest.mark.parametrize("wait", WAITS)
async def test_a_request_does_not_wait_for_ever(finish_move, wait):
    await wait()
    assert threads.moves_under_way == 1


def test_a_long_loop_gives_way_once_a_stint(monkeypatch):
    async def note():
        waited_at.append(worked)

    waited_at = []
    monkeypatch.setattr(lull, "lull", note)
    monkeypatch.setattr(lull, "_thread", threading.local())
    monkeypatch.setattr(time, "thread_time", lambda: worked / 1000)
    for worked in range(0, 14, 2):  # noqa: B007
        lull.give_way()
    assert waited_at == [0, 6, 12]
