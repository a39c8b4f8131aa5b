"""Our server under an application that floods or dawdles. /sent says how much got through."""

import asyncio
import select
import sys
from collections import Counter

from games.ops.server import web

CHUNK = 64 * 1024
sent = Counter()
asked = asyncio.Event()


async def application(scope, receive, send):
    path = scope["path"]
    await receive()
    if path == "/quiet":
        await send({"type": "websocket.accept"})
        await asyncio.sleep(3 * web.SOCKET_TIMEOUT_SECONDS)
        await send({"type": "websocket.send", "text": "still here\n"})
    elif path == "/brimming":  # Just more than the kernel takes, so too little to count as stuck.
        await send({"type": "websocket.accept"})
        connection = send.args[0].transport.socket
        # This blocks the loop, so that no timer can drop the socket before it is full.
        while select.select([], [connection], [], 0.5)[1]:
            connection.send(bytes(CHUNK))
        await send({"type": "websocket.send", "bytes": bytes(10_000)})
        print("The buffers are full", flush=True)
        await receive()
    elif path == "/busy":  # Takes no message until /sent has been asked.
        await send({"type": "websocket.accept"})
        await asked.wait()
        while message := (await receive()).get("bytes"):
            sent[path.encode()] += len(message)
    elif path == "/slow":
        await asyncio.sleep(3 * web.HTTP_TIMEOUT_SECONDS)
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body"})
    elif path == "/broken":
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": b"half", "more_body": True})
        raise OSError("The database has gone")
    elif scope["type"] == "websocket":
        await send({"type": "websocket.accept"})
        if path == "/closing":
            await send({"type": "websocket.close"})
        closed = asyncio.ensure_future(receive())
        while not closed.done():
            await send({"type": "websocket.send", "bytes": bytes(CHUNK)})
            sent[path.encode()] += CHUNK
            await asyncio.sleep(0.005)
    elif path == "/sent":
        asked.set()
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": b"%d" % sent[scope["query_string"]]})
        return
    else:
        await send({"type": "http.response.start", "status": 200})
        closed = asyncio.ensure_future(receive())
        while not closed.done():
            await send({"type": "http.response.body", "body": bytes(CHUNK), "more_body": True})
            sent[path.encode()] += CHUNK
            await asyncio.sleep(0)
    print(f"{path} ended", flush=True)


if __name__ == "__main__":
    web.SOCKET_TIMEOUT_SECONDS = web.HTTP_TIMEOUT_SECONDS = float(sys.argv[2])
    web.PING_SECONDS = web.PONG_SECONDS = float(sys.argv[3])
    endpoints = [web.endpoint("127.0.0.1", int(sys.argv[1]))]
    web.WebServer(application, lambda _: print("ready", flush=True), endpoints=endpoints).run()
