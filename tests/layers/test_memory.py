import asyncio

from asgiref.sync import async_to_sync

from games.layers.memory import CROWD_BATCH, MemoryLayer, crowd

PATIENCE = 30


async def member(layer, group):
    channel = await layer.new_channel()
    await layer.group_add(group, channel)
    return channel


async def test_a_thread_can_send_any_number_of_messages_and_they_stay_in_order():
    layer = MemoryLayer()
    channel = await member(layer, "table")

    def send_all():
        for number in range(500):
            async_to_sync(layer.group_send)("table", {"number": number})

    sending = asyncio.create_task(asyncio.to_thread(send_all))
    async with asyncio.timeout(PATIENCE):
        assert await layer.receive(channel) == {"number": 0}
        await sending
        assert [(await layer.receive(channel))["number"] for _ in range(499)] == [*range(1, 500)]


async def test_a_group_is_served_before_its_crowd_and_other_groups_do_not_wait_for_that():
    layer, order = MemoryLayer(), []
    onlookers = [await member(layer, crowd("table")) for _ in range(5 * CROWD_BATCH)]
    player, elsewhere = await member(layer, "table"), await member(layer, "another")

    async def note(channel):
        await layer.receive(channel)
        order.append(channel)

    listening = asyncio.gather(*map(note, [*onlookers, player, elsewhere]))
    await asyncio.sleep(0)
    await layer.group_send("table", {})
    await layer.group_send("another", {})
    await asyncio.wait_for(listening, PATIENCE)
    assert order == [player, *onlookers[:CROWD_BATCH], elsewhere, *onlookers[CROWD_BATCH:]]


async def test_a_consumer_that_leaves_leaves_nothing_behind():
    layer = MemoryLayer()
    channels = [await member(layer, crowd("table")) for _ in range(2 * CROWD_BATCH)]
    last = await member(layer, crowd("table"))
    await layer.group_send("table", {})
    await asyncio.sleep(0)  # Now half of them have it unread, and half have yet to be sent it.
    for channel in channels:
        await layer.group_discard(crowd("table"), channel)
    await asyncio.wait_for(layer.receive(last), PATIENCE)
    await layer.group_discard(crowd("table"), last)
    assert layer.unread == layer.waiting == layer.groups == {}
