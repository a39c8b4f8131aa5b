import pytest

from accounts.models import User
from games.social.friends.actions import challenges, requests
from games.social.models import Knock


@pytest.fixture
def anne(person):
    return person("anne")


@pytest.fixture
def jack(person):
    return person("jack")


@pytest.fixture
def mary(person):
    return person("mary")


@pytest.fixture
def guest(db):
    return User.objects.create_guest("Ned")


@pytest.fixture
def befriend():
    def befriend(one, *others):
        for other in others:
            requests.ask(one, other)
            requests.accept(other, one)

    return befriend


@pytest.fixture
def challenge(rulesets):
    def challenge(challenger, opponent, seconds=None, ruleset="pirate", **options):
        return challenges.send_challenge(
            challenger, opponent, rulesets[ruleset], seconds, **options
        )

    return challenge


@pytest.fixture
def knocks():
    """The kinds that someone is being shown."""
    return lambda user: sorted(one.kind for one in Knock.objects.showing().filter(user=user))
