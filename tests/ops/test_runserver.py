"""`runserver` with nothing set, in a copy of the checkout that the tests may edit."""

import shutil
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest
from websockets.sync.client import connect

from tests.clients import socket_url
from tests.harness.players import Player
from tests.harness.processes import (
    ROOT,
    Process,
    clean_environment,
    free_port,
    scratch_folder,
    wait_until,
)

READY = "Quit the server with"


class Checkout:
    def __init__(self):
        self.folder = scratch_folder()
        for name in ("accounts", "config", "games", "static", "templates"):
            shutil.copytree(ROOT / name, self.folder / name)
        shutil.copy(ROOT / "manage.py", self.folder)
        pace = {"BOT_SECONDS": 0, "REVEAL_SECONDS": 0}
        env = clean_environment(DATA_DIR=self.folder / "data", PYTHONUNBUFFERED=1, **pace)
        self.options = {"cwd": self.folder, "env": env}
        self.port = str(free_port())
        self.url = f"http://127.0.0.1:{self.port}"
        command = [sys.executable, "manage.py", "runserver", self.port]
        self.server = Process("runserver", command, READY, **self.options)

    def manage(self, *arguments):
        command = [sys.executable, "manage.py", *arguments]
        return subprocess.run(command, capture_output=True, text=True, **self.options)

    def text_at(self, path):
        with suppress(httpx.TransportError):
            return httpx.get(self.url + path, timeout=60).text
        return ""

    def edit(self, name, text, until):
        """Saves again and again, since the reloader misses a change made before its first look."""

        def is_noticed():
            (self.folder / name).write_text(text)
            return f"{name} changed, reloading" in self.server.log[seen:]

        seen = len(self.server.log)
        wait_until(is_noticed, "the reloader")
        wait_until(lambda: until in self.server.log[seen:], until)


@pytest.fixture(scope="module")
def checkout():
    checkout = Checkout()
    with checkout.server:
        wait_until(lambda: checkout.text_at("/healthz"), "the site to answer")
        yield checkout
        print(checkout.server.log)


def test_a_game_against_a_bot_plays_on_through_a_reload(checkout):
    anne = Player(checkout.url, checkout.manage("token", "anne").stdout)
    lobby = anne.start("deckhand", dice=1)
    assert "/static/css/page.css" in anne.load_page("/")
    with connect(socket_url(checkout.url, "/ws/home/"), origin=checkout.url) as home:
        assert any("open_lobbies" in home.recv(60) for _ in ("banner", "lists"))

    urls = (checkout.folder / "config/urls.py").read_text()
    urls += "from django.http import HttpResponse\n"
    urls += "urlpatterns.append(path('ahoy/', lambda request: HttpResponse('Ahoy there')))\n"
    checkout.edit("config/urls.py", urls, until=READY)
    wait_until(lambda: checkout.text_at("/ahoy/") == "Ahoy there", "the new page")

    assert anne.finish(lobby)["status"] == "finished"
    assert "Traceback" not in checkout.server.log


def test_an_edited_stylesheet_is_served_at_once(checkout):
    assert "--" in checkout.text_at("/static/css/page.css")
    (checkout.folder / "static/css/page.css").write_text("p { color: teal; }")
    assert checkout.text_at("/static/css/page.css") == "p { color: teal; }"


def test_debug_pages_are_on_and_requests_are_listed(checkout):
    assert "DEBUG = True" in checkout.text_at("/no-such-page/")
    wait_until(lambda: "HTTP GET /no-such-page/ 404" in checkout.server.log, "the request's line")


def test_a_busy_port_is_a_clear_failure(checkout):
    done = checkout.manage("runserver", checkout.port)
    assert done.returncode == 1
    assert f"Cannot listen on port {checkout.port} of 127.0.0.1: Address already" in done.stderr
    assert "Traceback" not in done.stderr


def test_it_outlives_a_syntax_error(checkout):
    source = (checkout.folder / "games/ops/server/background.py").read_text()
    checkout.edit("games/ops/server/background.py", "def oops(", until="SyntaxError")
    checkout.edit("games/ops/server/background.py", source, until=READY)
    wait_until(lambda: "Liar" in checkout.text_at("/"), "the home page")


def test_other_commands_do_not_import_daphne(checkout):
    code = "import sys, config.asgi; print({'daphne', 'twisted'} & set(sys.modules))"
    assert checkout.manage("shell", "--verbosity=0", "--command", code).stdout == "set()\n"
