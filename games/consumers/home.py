import uuid
from typing import ClassVar

from django.utils.translation import get_language

from games.consumers.page import PageConsumer
from games.layers import ONLOOKERS, Event, channel_layer
from games.rendering.pages import home_changes
from games.selectors.home import HOME, load_home
from games.threads import in_database_thread

GROUP = f"home.{uuid.uuid4().hex}"  # Each web process reads the lists for its own visitors.


class HomeConsumer(PageConsumer):
    """The home page's lists of open lobbies and running games."""

    latest: ClassVar[Event | None] = None
    shown = ""

    @classmethod
    async def refresh_all(cls) -> None:
        """The heartbeat calls this, so its cost does not grow with how fast lobbies change."""
        if not cls.all_open():
            cls.latest = None
            return
        home = await in_database_thread(load_home)()
        event = {"type": "home.changed", "home": HOME.dump_json(home).decode()}
        if event != cls.latest:
            cls.latest = event
            await channel_layer().group_send(GROUP, event)

    async def open_page(self) -> None:
        await self.join(GROUP)
        await self.join(ONLOOKERS)
        await self.accept_page()
        if self.latest:
            await self.home_changed(self.latest)

    async def home_changed(self, event: Event) -> None:
        before, self.shown = self.shown, event["home"]
        if html := home_changes(before, self.shown, get_language()):
            await self.send(html)
