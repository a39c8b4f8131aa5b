import pytest

from accounts.models import User


@pytest.fixture
def anne(person):
    return person("anne")


@pytest.fixture
def guest(db):
    return User.objects.create_guest("Salty Eel")
