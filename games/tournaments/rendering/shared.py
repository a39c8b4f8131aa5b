"""Regions that are rendered once in each language, however many pages show them."""

from functools import lru_cache
from typing import cast

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.rendering.regions import Region


def _html(template: str, values: tuple[tuple[str, object], ...], language: str) -> SafeString:
    return cast(SafeString, str(Region(template, dict(values))))


class SharedRegion(Region):
    """Its values must be hashable."""

    __slots__ = ()
    _kept = staticmethod(lru_cache(maxsize=2048)(_html))

    def __str__(self) -> SafeString:
        return self._kept(self.template, tuple(self.context.items()), get_language())


class ScreenRegion(SharedRegion):
    """It can have hundreds of rows, so fewer are kept."""

    __slots__ = ()
    _kept = staticmethod(lru_cache(maxsize=64)(_html))


def page_region(partial: str, **values: object) -> Region:
    return SharedRegion(f"tournaments/page/{partial}", values)


def screen_region(partial: str, **values: object) -> Region:
    return ScreenRegion(f"tournaments/tv/regions.html#{partial}", values)
