import asyncio

from games.lanes.files import WIDTH, with_files_in_turn


class Site:
    """Begins each answer only when it is let to, and never finishes one."""

    def __init__(self):
        self.begun, self.may_answer = [], asyncio.Event()
        self.application = with_files_in_turn(self)

    async def __call__(self, scope, receive, send):
        await receive()
        self.begun.append(scope["path"])
        await self.may_answer.wait()
        await send({"type": "http.response.start"})

    async def ask(self, *paths):
        async def receive():
            return {"type": "http.request"}

        def read_slowly(message):
            return asyncio.Event().wait()

        asked = (self.application({"path": path}, receive, read_slowly) for path in paths)
        tasks = list(map(asyncio.create_task, asked))
        await settle()
        return tasks


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


async def test_files_take_turns_but_hold_up_no_page_and_a_slow_reader_holds_up_nobody():
    site, files = Site(), [f"/static/{number}.css" for number in range(WIDTH + 3)]
    tasks = await site.ask(*files, "/rules/")
    assert site.begun == [*files[:WIDTH], "/rules/"]
    site.may_answer.set()
    await settle()
    assert len(site.begun) == len(tasks)


async def test_a_visitor_who_leaves_gives_up_their_turn():
    site = Site()
    first, *_ = await site.ask(*["/static/a.css"] * WIDTH, "/static/last.css")
    first.cancel()
    await settle()
    assert site.begun[-1] == "/static/last.css"
