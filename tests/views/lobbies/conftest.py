import pytest


@pytest.fixture
def visit(client, client_of, person):
    """A client logged in under this name, or a visitor's."""
    return lambda name=None, **fields: client_of(person(name, **fields)) if name else client


@pytest.fixture
def press(visit):
    """Presses a button of a lobby's page, as htmx does."""

    def press(name, lobby, button, **data):
        url = f"{lobby.get_absolute_url()}{button}/"
        return visit(name).post(url, data, headers={"HX-Request": "true"})

    return press
