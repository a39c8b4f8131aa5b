"""The least that Daphne and Channels can do for a table: pass a message on to its seats."""

from collections import defaultdict

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

settings.configure()
tables = defaultdict(list)


class Relay(AsyncWebsocketConsumer):
    async def connect(self):
        tables[self.scope["path"]].append(self)
        await self.accept()
        await self.send("0")

    async def receive(self, text_data):
        for seat in tables[self.scope["path"]]:
            await seat.send(text_data)

    async def disconnect(self, code):
        tables[self.scope["path"]].remove(self)


application = Relay.as_asgi()
