"""Our server under an application that floods or dawdles. /sent says how much got through."""

import asyncio
import sys
from collections import Counter

from games.ops.server import connection, web

CHUNK = 64 * 1024
sent = Counter()


async def application(scope, receive, send):
    path = scope["path"]
    await receive()
    if path == "/quiet":
        await send({"type": "websocket.accept"})
        await asyncio.sleep(3 * connection.SOCKET_PATIENCE_SECONDS)
        await send({"type": "websocket.send", "text": "still here"})
    elif path == "/brimming":  # Just more than the kernel takes, so too little to count as stuck.
        await send({"type": "websocket.accept"})
        while not send.__self__.transport.get_write_buffer_size():
            await send({"type": "websocket.send", "bytes": bytes(1000)})
        print("brimming", flush=True)
        await receive()
    elif path == "/slow":
        await asyncio.sleep(3 * connection.HTTP_PATIENCE_SECONDS)
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body"})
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
    connection.SOCKET_PATIENCE_SECONDS = connection.HTTP_PATIENCE_SECONDS = float(sys.argv[2])
    web.PING_SECONDS = web.PONG_SECONDS = float(sys.argv[3])
    server = web.WebServer(
        application, "127.0.0.1", int(sys.argv[1]), on_ready=lambda _: print("ready", flush=True)
    )
    server.run()
