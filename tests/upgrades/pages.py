"""A release's lobby page: records what a browser was sent, and serves that again later."""

import gzip
import json
from contextlib import contextmanager, suppress
from threading import Thread
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from tests.harness.browsers import FLAGS, PHONE, find_chromium

KEPT_TYPES = ("document", "script", "stylesheet")


def record_page(site, cookies, path, file):
    responses, frames = [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        page = browser.new_page(**PHONE)
        add_cookies(page, site, cookies)
        page.on("response", lambda response: responses.append(response))
        page.on("websocket", lambda ws: ws.on("framereceived", lambda text: frames.append(text)))
        page.goto(site.url + path, wait_until="networkidle")
        files = {
            urlsplit(response.url).path: [response.headers["content-type"], response.text()]
            for response in responses
            if response.request.resource_type in KEPT_TYPES
        }
        browser.close()
    recording = {"path": path, "files": files, "frames": frames}
    file.write_bytes(gzip.compress(json.dumps(recording).encode(), mtime=0))


def add_cookies(page, site, cookies):
    page.context.add_cookies([{"name": k, "value": v, "url": site.url} for k, v in cookies.items()])


@contextmanager
def serving_page(file, port):
    """Stands in for the release, on this port. Gives the page's path."""
    recording = json.loads(gzip.decompress(file.read_bytes()))
    sockets = []

    def answer_http(connection, request):
        if "Upgrade" in request.headers:
            return None
        content_type, text = recording["files"].get(request.path, ["text/plain", ""])
        response = connection.respond(200, text)
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = content_type
        return response

    def answer_socket(socket):
        sockets.append(socket)
        with suppress(ConnectionClosed):
            for frame in recording["frames"]:
                socket.send(frame)
            list(socket)

    with serve(answer_socket, "127.0.0.1", port, process_request=answer_http) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield recording["path"]
    for socket in sockets:
        socket.close()
