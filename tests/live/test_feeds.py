import asyncio
from concurrent.futures import ThreadPoolExecutor

from games.live.feeds import SOCKETS_AT_ONCE, LobbyFeed
from games.live.scene import load_scene


def test_an_older_version_never_overwrites_a_newer(sit_down):
    game = sit_down()
    older, newer = game.table.snapshot(), game.bid(2, 5).table.snapshot()
    feed = LobbyFeed(game.lobby.pk)
    feed.scene = load_scene(feed.lobby_id)
    feed.offer(older)
    assert feed.scene.game == newer


def test_drawing_a_move_for_everyone_reads_no_database(sit_down, django_assert_num_queries):
    game = sit_down()
    scene, moved = load_scene(game.lobby.pk), game.bid(2, 5).table.snapshot()
    with django_assert_num_queries(0):
        drawn = [scene.with_game(moved).regions(user_id) for user_id in (*moved.user_ids, None)]
    assert len({regions["table_hand"] for regions in drawn}) == 3


class Page:
    """Notes in a shared list each version that it is sent."""

    def __init__(self, feed, user_id, sent):
        self.feed, self.user_id, self.sent, self.version = feed, user_id, sent, None
        feed.watchers[self] = None

    async def redraw(self):
        if self.version != self.feed.scene.game.version:
            self.version = self.feed.scene.game.version
            self.sent.append((self.user_id, self.version))


def test_a_crowd_keeps_neither_the_players_nor_the_event_loop_waiting(sit_down):
    game = sit_down()
    feed, sent = LobbyFeed(game.lobby.pk), []
    feed.scene = load_scene(feed.lobby_id)
    first, second = (game.bid(quantity, 5).table.snapshot() for quantity in (2, 3))
    pages = [Page(feed, user_id, sent) for user_id in [*[None] * 100, *first.user_ids]]

    async def two_quick_moves():
        feed.offer(first)
        await asyncio.sleep(0)
        assert len(sent) == 2 + SOCKETS_AT_ONCE
        feed.offer(second)
        async with asyncio.timeout(30):
            while any(page.version != second.version for page in pages):
                await asyncio.sleep(0.01)

    with ThreadPoolExecutor() as thread:  # A browser test may have left a loop on this one.
        thread.submit(asyncio.run, two_quick_moves()).result()
    assert sent[:2] == [(user_id, first.version) for user_id in first.user_ids]
    assert sent[2 + SOCKETS_AT_ONCE :][:2] == [(pk, second.version) for pk in first.user_ids]
