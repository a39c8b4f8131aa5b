"""What every call shares: a token, paging, and the shape of a refusal."""

from typing import Annotated, Any, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest
from ninja import Field, Schema
from ninja.security import HttpBearer

from accounts.actions import user_for_token
from accounts.models import User

M = TypeVar("M", bound=Model)

MAX_PAGE = 100


class Call(HttpRequest):
    auth: User


class Token(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        found = user_for_token(token.strip())
        return found.user if found else None


class Page(Schema):
    limit: Annotated[int, Field(ge=1, description=f"At most {MAX_PAGE} are given.")] = MAX_PAGE
    offset: Annotated[int, Field(ge=0, le=1_000_000_000)] = 0

    @property
    def end(self) -> int:
        return self.offset + min(self.limit, MAX_PAGE)

    def of(self, rows: QuerySet[M]) -> QuerySet[M]:
        return rows[self.offset : self.end]


class Refused(Schema):
    """Nothing has changed."""

    error: str = Field(examples=["stale_version"])
    message: str = Field(description="Words for a person.")


def answers(schema: Any, status: int = 200) -> dict[Any, Any]:
    return {status: schema, frozenset({401, 403, 404, 409, 413, 422, 429, 503}): Refused}
