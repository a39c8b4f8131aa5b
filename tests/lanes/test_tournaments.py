"""A tournament's programs take turns, and hold up nobody else."""

import asyncio

import pytest

from games.lanes import PLAY, tournaments

ASK, MOVE = "/api/v1/tournaments/K7M2QX", "/api/v1/games/heat/moves"


class Site:
    """Answers when it is let to, and to callers who never read."""

    def __init__(self):
        self.begun, self.may_answer, self.calls = [], asyncio.Event(), []
        self.application = tournaments.with_tournaments_in_turn(self)

    async def __call__(self, scope, receive, send):
        self.begun.append(scope["path"])
        await self.may_answer.wait()
        await send({"status": 200})

    def call(self, *paths):
        for path in paths:
            call = self.application({"path": path}, None, lambda message: asyncio.Event().wait())
            self.calls.append(asyncio.create_task(call))

    async def until_begun(self, count):
        while len(self.begun) < count:
            await asyncio.sleep(0.001)


@pytest.fixture
async def stub(monkeypatch):
    monkeypatch.setattr(tournaments, "LONGEST_TURN", 9999)
    monkeypatch.setattr(PLAY, "patience", 9999)
    tournaments.note_tournament_game("heat")
    yield (site := Site())
    for call in site.calls:
        call.cancel()


async def test_they_wait_in_order_for_an_answer_to_begin_while_other_calls_go_ahead(stub):
    others = ["/api/v1/games/other/moves", "/api/v1/games/other", f"{ASK}/start"]
    stub.call(ASK, MOVE, f"{ASK}2", f"{ASK}3", *others)
    await stub.until_begun(5)
    stub.call("/api/v1/games/heat", "/")
    await stub.until_begun(6)
    assert stub.begun == [ASK, MOVE, *others, "/"]
    stub.may_answer.set()
    await stub.until_begun(9)
    assert [path for path in stub.begun[6:] if ASK in path] == [f"{ASK}2", f"{ASK}3"]


async def test_a_caller_who_leaves_gives_up_their_turn(stub):
    stub.call(MOVE, MOVE)
    await stub.until_begun(1)
    stub.calls[0].cancel()
    await stub.until_begun(2)


@pytest.mark.parametrize("limit", [(tournaments, "LONGEST_TURN"), (PLAY, "patience")])
async def test_nobody_waits_for_good_behind_a_call_that_is_stuck(stub, monkeypatch, limit):
    monkeypatch.setattr(*limit, 0.001)
    stub.call(MOVE, MOVE, MOVE)
    await stub.until_begun(3)
