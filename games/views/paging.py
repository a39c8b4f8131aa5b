"""Pages of a list whose length is never counted.

Django's Paginator runs a COUNT for every page, which reads all of a long history where the page
itself reads twenty rows. This fetches one row more than it shows, to learn whether more follow.
"""

from dataclasses import dataclass
from typing import Generic, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest

LAST_PAGE = 100_000

Row = TypeVar("Row", bound=Model)


@dataclass(frozen=True)
class Page(Generic[Row]):
    """Has the names of Django's Page, for templates."""

    rows: list[Row]
    number: int
    offset: int
    has_next: bool

    @property
    def has_previous(self) -> bool:
        return self.number > 1

    @property
    def has_other_pages(self) -> bool:
        return self.has_previous or self.has_next

    @property
    def previous_page_number(self) -> int:
        return self.number - 1

    @property
    def next_page_number(self) -> int:
        return self.number + 1


def page_of(rows: QuerySet[Row], request: HttpRequest, size: int) -> Page[Row]:
    try:
        number = min(max(1, int(request.GET.get("page", 1))), LAST_PAGE)
    except ValueError:
        number = 1
    offset = (number - 1) * size
    found = list(rows[offset : offset + size + 1])
    return Page(found[:size], number, offset, has_next=len(found) > size)
