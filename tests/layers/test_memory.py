import asyncio

from asgiref.sync import async_to_sync

from games.layers import ONLOOKERS
from games.layers.memory import ONLOOKERS_AT_ONCE as AT_ONCE
from games.layers.memory import MemoryLayer

PATIENCE = 30


async def member(layer, *groups):
    channel = await layer.new_channel()
    for group in groups:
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


async def test_players_are_woken_before_onlookers_and_other_groups_do_not_wait_for_those():
    layer, order = MemoryLayer(), []
    onlookers = [await member(layer, "table", ONLOOKERS) for _ in range(5 * AT_ONCE)]
    player, elsewhere = await member(layer, "table"), await member(layer, "another")

    async def note(channel):
        await layer.receive(channel)
        order.append(channel)

    listening = asyncio.gather(*map(note, [*onlookers, player, elsewhere]))
    await asyncio.sleep(0)
    await layer.group_send("table", {})
    await layer.group_send("another", {})
    await asyncio.wait_for(listening, PATIENCE)
    assert order == [player, *onlookers[:AT_ONCE], elsewhere, *onlookers[AT_ONCE:]]


async def test_an_onlooker_who_falls_behind_gets_the_newest_of_each_type_and_a_player_gets_all():
    layer = MemoryLayer()
    player, onlooker = await member(layer, "table"), await member(layer, "table", ONLOOKERS)
    sent = [{"type": kind, "number": n} for n, kind in enumerate(["room", "table", "table"])]
    for message in sent:
        await layer.group_send("table", message)
    await asyncio.sleep(0)
    assert [await layer.receive(player) for _ in range(3)] == sent
    assert [await layer.receive(onlooker) for _ in range(2)] == [sent[0], sent[2]]


async def test_a_consumer_that_leaves_leaves_nothing_behind():
    layer = MemoryLayer()
    channel = await member(layer, "table", "user")
    await layer.group_send("table", {})
    await asyncio.sleep(0)
    await layer.group_discard("user", channel)
    assert channel in layer.channels
    await layer.group_discard("table", channel)
    assert layer.channels == layer.waiting == layer.groups == {}
