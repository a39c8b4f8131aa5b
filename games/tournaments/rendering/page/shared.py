"""A region that is rendered once in each language, however many pages show it."""

from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.rendering.regions import Region


class SharedRegion(Region):
    """Its values must be hashable."""

    __slots__ = ()

    def __str__(self) -> SafeString:
        return _rendered(self.template, tuple(self.context.items()), get_language())


def region(partial: str, **values: object) -> SharedRegion:
    return SharedRegion(f"tournaments/page/{partial}", values)


@lru_cache(maxsize=2048)
def _rendered(template: str, values: tuple[tuple[str, object], ...], language: str) -> SafeString:
    return Region(template, dict(values)).__str__()
