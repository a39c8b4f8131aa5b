import asyncio

import pytest

from games.lanes.files import with_files_in_turn

FOR_EVER = b"max-age=315360000, public, immutable"


class Site:
    """Answers when it is let to, with the encodings that it was offered."""

    def __init__(self, cache_control=FOR_EVER):
        self.begun, self.may_answer, self.cache_control = [], asyncio.Event(), cache_control
        self.application = with_files_in_turn(self)

    async def __call__(self, scope, receive, send):
        self.begun.append(scope["path"])
        await self.may_answer.wait()
        await send({"status": 200, "headers": [(b"Cache-Control", self.cache_control)]})

    def ask(self, path, *headers, reading=True):
        async def read(message):
            if not reading:
                await asyncio.Event().wait()

        scope = {"method": "GET", "path": path, "headers": headers}
        return asyncio.create_task(self.application(scope, None, read))

    async def until_begun(self, count):
        while len(self.begun) < count:
            await asyncio.sleep(0.001)


async def test_files_take_turns_but_hold_up_no_page_and_a_slow_reader_holds_up_nobody():
    site = Site()
    slow, second = site.ask("/static/a.css", reading=False), site.ask("/static/b.css")
    await site.until_begun(1)
    page = site.ask("/rules/")
    await site.until_begun(2)
    assert site.begun == ["/static/a.css", "/rules/"]
    site.may_answer.set()
    await asyncio.gather(second, page)
    assert not slow.done()


async def test_a_visitor_who_leaves_gives_up_their_turn():
    site = Site()
    first, _ = site.ask("/static/a.css"), site.ask("/static/b.css")
    await site.until_begun(1)
    first.cancel()
    await site.until_begun(2)
    assert site.begun[-1] == "/static/b.css"


@pytest.mark.parametrize(
    ("cache_control", "headers", "times"),
    [
        (FOR_EVER, [(b"accept-encoding", b"deflate, GZIP;q=0.5")], 1),
        (FOR_EVER, [(b"accept-encoding", b"gzip"), (b"accept-encoding", b"deflate")], 1),
        (FOR_EVER, [(b"accept-encoding", b"gzip;q=0")], 2),
        (FOR_EVER, [], 2),
        (FOR_EVER, [(b"accept-encoding", b"gzip"), (b"range", b"bytes=0-9")], 2),
        (b"max-age=60", [(b"accept-encoding", b"gzip")], 2),
    ],
)
async def test_an_answer_is_reused_only_where_it_would_be_the_same(cache_control, headers, times):
    site = Site(cache_control)
    site.may_answer.set()
    await site.ask("/static/a.css", (b"accept-encoding", b"gzip"))
    await site.ask("/static/a.css", *headers)
    assert len(site.begun) == times
