"""How an action says no. Nothing has changed, and the message is fit to show to a person."""

from django_stubs_ext import StrOrPromise


class Refusal(Exception):
    status = 422
    code = "invalid"

    def __init__(self, message: StrOrPromise, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code or self.code

    @property
    def message(self) -> str:
        """A lazy message is put into the language that is active when this is read."""
        return str(self)


class Forbidden(Refusal):
    status = 403
    code = "forbidden"


class NotFound(Refusal):
    status = 404
    code = "not_found"


class Conflict(Refusal):
    status = 409
    code = "conflict"


class TooLarge(Refusal):
    status = 413
    code = "too_large"


class TooMany(Refusal):
    status = 429
    code = "too_many"
