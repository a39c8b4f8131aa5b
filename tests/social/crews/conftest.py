import pytest

from accounts.models import User
from games.actions import lobbies, starting
from games.models import Lobby
from games.social.crews.actions import calling, founding, members, results
from games.social.crews.selectors import standings
from games.social.crews.selectors.crews import mates_of
from tests.playing import Playing


@pytest.fixture
def someone(person):
    return lambda who: person(who) if isinstance(who, str) else who


@pytest.fixture
def guest(db):
    return User.objects.create_guest


@pytest.fixture
def muster(rulesets, someone):
    """A crew of these people, the first as owner. Unknown keywords are house rules."""

    def muster(*people, name="Sea Dogs", ruleset="pirate", size=6, clock=30, **house_rules):
        owner, *others = map(someone, people)
        crew = founding.start_crew(
            owner, name, rulesets[ruleset], size, turn_seconds=clock, house_rules=house_rules
        )
        for other in others:
            members.join_crew(crew, other)
        return crew

    return muster


@pytest.fixture
def deal(someone):
    """A game that has started at the crew's table, which the first of these people opens."""

    def deal(crew, *people):
        caller, *others = map(someone, people)
        table = calling.call_crew(crew, caller).table
        for other in others:
            lobbies.join_lobby(table, other)
        Lobby.objects.filter(pk=table.pk).update(seed="5eed" * 16)
        return Playing(starting.start_game(table, table.host).game_id)

    return deal


@pytest.fixture
def counted(db):
    """Once the task has run: each member's games, wins and rounds bought, and the catches."""

    def counted(crew, month=None):
        results.count_games()
        mates = mates_of(crew)
        scores = {row.mate.name: row[1:] for row in standings.standings(crew, mates, month)}
        pairs = standings.catches(crew, mates, month)
        return scores, {(pair.caller.name, pair.bidder.name): pair.times for pair in pairs}

    return counted


@pytest.fixture
def roll():
    return lambda crew: [mate.name for mate in mates_of(crew)]
