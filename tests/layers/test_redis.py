"""Each layer here stands for one process."""

import asyncio
import uuid
from contextlib import suppress

import pytest
from asgiref.sync import async_to_sync

from config.settings.channels import redis_layer
from games.layers.redis import RedisLayer
from tests.harness.services import Redis

PATIENCE = 30

pytestmark = pytest.mark.skipif(not Redis.installed(), reason="Redis is not installed")


@pytest.fixture
def redis():
    server = Redis()
    yield server
    if server.running:
        server.stop()


@pytest.fixture
async def listener(redis):
    """Gives a layer, and a channel of it that is in the group "table"."""
    before = asyncio.all_tasks()

    async def listener(url=redis.url):
        layer = RedisLayer(**redis_layer(url)["CONFIG"])
        channel = await layer.new_channel()
        await layer.group_add("table", channel)
        return layer, channel

    yield listener
    for task in asyncio.all_tasks() - before - {asyncio.current_task()}:
        task.cancel()


async def until_heard(send, layer, channel):
    """Sends until a message arrives, since pub/sub drops what nobody is yet subscribed to."""
    message = {"id": uuid.uuid4().hex}
    async with asyncio.timeout(PATIENCE):
        while True:
            await send("table", message)
            with suppress(TimeoutError):
                while await asyncio.wait_for(layer.receive(channel), 0.2) != message:
                    pass
                return


async def test_a_process_hears_itself_while_redis_is_down_and_others_once_it_is_up(redis, listener):
    (here, mine), (there, theirs) = await listener(), await listener()
    for _ in ("before its first start", "after a crash"):
        await until_heard(here.group_send, here, mine)
        await asyncio.to_thread(redis.start)
        await until_heard(here.group_send, there, theirs)
        redis.kill()


async def test_a_message_arrives_once_and_only_on_its_own_site(redis, listener):
    redis.start()
    (here, mine), (there, theirs) = await listener(), await listener()
    another_site = redis.url.rpartition("/")[0] + "/1"
    (stranger, _), (neighbour, its) = await listener(another_site), await listener(another_site)
    await until_heard(stranger.group_send, neighbour, its)
    await until_heard(there.group_send, here, mine)

    await here.group_add("next", mine)
    await there.group_add("next", theirs)
    await stranger.group_send("next", {"from": "another site"})
    await here.group_send("next", {"from": "here"})
    async with asyncio.timeout(PATIENCE):
        while (heard := await there.receive(theirs)).get("id"):
            pass
        assert heard == {"from": "here"}
        await there.group_send("next", {"from": "there"})
        senders = []
        while "there" not in senders:
            senders += filter(None, [(await here.receive(mine)).get("from")])
    assert senders == ["here", "there"]


async def test_a_worker_with_no_loop_of_its_own_is_heard(redis, listener):
    redis.start()
    worker = RedisLayer(**redis_layer(redis.url)["CONFIG"])

    async def send_from_a_thread(*arguments):
        await asyncio.to_thread(async_to_sync(worker.group_send), *arguments)

    await until_heard(send_from_a_thread, *await listener())
