import pytest
from django.contrib.auth.models import Permission


@pytest.fixture
def owner(person, client_of):
    return client_of(person("owner", is_staff=True, is_superuser=True))


@pytest.fixture
def staff(person, client_of):
    """The client of a member of staff with just these permissions."""

    def staff(*codenames):
        user = person("clerk", is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
        return client_of(user)

    return staff
