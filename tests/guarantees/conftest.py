from tests.guarantees.walk import world  # noqa: F401
