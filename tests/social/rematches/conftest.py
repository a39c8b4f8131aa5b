import pytest

from games.actions import lobbies, starting
from games.models import Kind, Member
from tests.social.rematches.ended import Ended


@pytest.fixture
def match(rulesets, person):
    """A quick match that has started."""

    def match(*names, bots=(), programs=False):
        users = [person(who) if isinstance(who, str) else who for who in names or ("anne", "jack")]
        lobby = starting.start_match(rulesets["pirate"], users, bots, programs=programs)
        return Ended(lobby.game_id)

    return match


@pytest.fixture
def duel(match, frozen):
    """Anne has just beaten Jack."""
    return match().finish()


@pytest.fixture
def trio(match, frozen):
    return match("anne", "jack", "mary").finish()


@pytest.fixture
def challenge(rulesets, person):
    """One between Anne and Jack, which she has won."""

    def challenge(turn_seconds=45):
        lobby = lobbies.new_lobby(rulesets["pirate"], kind=Kind.CHALLENGE, size=2, private=True)
        lobby.turn_seconds = turn_seconds
        members = [Member(user=person(name)) for name in ("anne", "jack")]
        return Ended(starting.open_and_deal(lobby, members).game_id).finish()

    return challenge
