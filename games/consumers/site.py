from games.consumers.page import PageConsumer


class SiteConsumer(PageConsumer):
    """For a page with no socket of its own, so that a challenge or a call reaches it too."""

    is_optional = True

    async def open_page(self) -> None:
        await (self.accept_page() if self.user_id else self.close())

    async def refuse(self, message: str, code: int) -> None:
        """Its page has nowhere to say why, and no need to."""
        await self.close(code)
