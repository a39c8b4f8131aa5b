import pytest

from games.actions import starting
from games.social.friends.actions.accepting import accept_challenge
from games.social.friends.actions.challenges import send_challenge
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
def accepted(rulesets, person):
    """The game of a challenge. Those named in `by_token` sent or accepted it as programs."""

    def accepted(sender, opponent, turn_seconds=45, by_token=(), **terms):
        pair, program = (person(sender), person(opponent)), sender in by_token
        sent = send_challenge(*pair, rulesets["pirate"], turn_seconds, program=program, **terms)
        return Ended(accept_challenge(pair[1], sent.pk, program=opponent in by_token).game_id)

    return accepted


@pytest.fixture
def challenge(accepted):
    """One between Anne and Jack, which she has won."""
    return lambda **terms: accepted("anne", "jack", **terms).finish()
