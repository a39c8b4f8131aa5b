"""People who all ask for something at the same moment: visitors.py URL ERRAND TARGET...

Each does as a browser would, and the last line printed says how they fared. Like onlookers, they
have a process of their own at low priority.
"""

import asyncio
import json
import re
import secrets
import sys
import time
from statistics import median
from subprocess import PIPE
from urllib.parse import urljoin

import httpx

from benchmarks.load.onlookers import give_way
from benchmarks.load.ours import open_page
from tests.harness.processes import ROOT
from tests.harness.sites import PASSWORD

CSRF_SECRET = "a" * 32  # With this one, a form's token is any mask of 32 characters, written twice.
CONNECTIONS = 6
STATIC_FILE = re.compile(r'(?:src|href)="(/static/[^"#]+\.(?:css|js|svg))["#]')
IMPORT = re.compile(r'(?:from|import) "(\.[^"]+)"')


class Visitor(httpx.AsyncClient):
    def __init__(self, url):
        # It is plain HTTP, and loading certificates is slow.
        super().__init__(
            base_url=url, cookies={"dice_csrf": CSRF_SECRET}, timeout=120, verify=False
        )
        self.url, self.turned_away, self.cached, self.wanted = url, 0, set(), []

    async def ask(self, status, path, **form):
        """Any answer but this status, or a 503 that says when to come back, is a failure."""
        data = form | {"csrfmiddlewaretoken": secrets.token_hex(16) * 2}
        while True:
            answer = await (self.post(path, data=data) if form else self.get(path))
            if answer.status_code == status:
                return answer
            if answer.status_code != 503 or "Retry-After" not in answer.headers:
                raise SystemExit(f"{path} answered {answer.status_code}: {answer.text}")
            self.turned_away += 1
            await asyncio.sleep(int(answer.headers["Retry-After"]))

    async def load(self, path):
        """A page with its styles, its scripts and what they import."""
        self._note(path, (await self.ask(200, path)).text)
        while self.wanted:
            await asyncio.gather(*(self._fetch_files() for _ in range(CONNECTIONS)))

    def _note(self, path, text):
        found = {urljoin(path, link) for link in STATIC_FILE.findall(text) + IMPORT.findall(text)}
        self.wanted += found - self.cached
        self.cached |= found

    async def _fetch_files(self):
        """By hand, since httpx would take longer to ask for a file than the site to send it."""
        host, port = self.base_url.host, self.base_url.port
        reader, writer = await asyncio.open_connection(host, port)
        while self.wanted:
            path = self.wanted.pop()
            writer.write(f"GET {path} HTTP/1.1\r\nHost: {host}:{port}\r\n\r\n".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            if not head.startswith(b"HTTP/1.1 200"):
                raise SystemExit(f"{path} answered {head}")
            body = await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
            self._note(path, body.decode())
        writer.close()


async def sign_up(visitor, name):
    await visitor.ask(302, "/accounts/signup/", username=name, password1=PASSWORD)


async def log_in(visitor, name):
    await visitor.ask(302, "/accounts/login/", username=name, password=PASSWORD)


async def read_review(visitor, game):
    """And then ten moves from all through its replay."""
    await visitor.ask(200, f"/games/{game}/review/")
    for move in range(700, 7001, 700):
        await visitor.ask(200, f"/games/{game}/frame/?move={move}")


async def take_a_seat(visitor, code):
    """From scanning a code to a live page, with nothing in the browser's cache."""
    await visitor.load(lobby := f"/lobbies/{code}/")
    joined = await visitor.ask(302, f"{lobby}join/", nickname=f"Guest {id(visitor)}")
    await visitor.load(lobby)
    cookie = {"Cookie": f"dice_session={joined.cookies['dice_session']}"}
    async with await open_page(visitor.url, f"/ws{lobby}", additional_headers=cookie) as socket:
        while "room_leave" not in await socket.recv():
            pass


ERRANDS = {errand.__name__: errand for errand in (sign_up, log_in, read_review, take_a_seat)}


async def send(url, errand, targets):
    """One visitor for each target. Returns their figures."""
    command = [sys.executable, "-m", __spec__.name, url, errand.__name__, *targets]
    process = await asyncio.create_subprocess_exec(*command, cwd=ROOT, stdout=PIPE)
    printed, _ = await process.communicate()
    if process.returncode:
        raise SystemExit(f"The visitors could not {errand.__name__}.")
    return json.loads(printed)


async def _run(url, errand, targets):
    visitors = [Visitor(url) for _ in targets]

    async def timed(visitor, target):
        start = time.monotonic()
        await errand(visitor, target)
        return time.monotonic() - start

    waits = await asyncio.gather(*map(timed, visitors, targets))
    return {
        "crowd_got": len(waits),
        "told_to_retry": sum(visitor.turned_away for visitor in visitors),
        "wait_p50_s": median(waits),
        "wait_most_s": max(waits),
    }


if __name__ == "__main__":
    give_way()
    print(json.dumps(asyncio.run(_run(sys.argv[1], ERRANDS[sys.argv[2]], sys.argv[3:]))))
