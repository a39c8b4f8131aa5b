"""An account that goes, at each point at which someone else's action can meet it."""

from functools import partial
from itertools import count

import pytest

from accounts.actions import ban, delete_account
from games.actions import lobbies
from games.social.crews.actions import results
from games.social.crews.actions.calling import call_crew
from games.social.crews.models import Crew
from tests.interleaving import interleavings
from tests.playing import race
from tests.social.crews.test_personal_data import log_in

pytestmark = pytest.mark.django_db(transaction=True)

LOCKS_A_TABLE = r'^SELECT .* FROM "games_lobby" .* FOR NO KEY UPDATE'


@pytest.fixture
def fresh(person, guest):
    numbers = count()
    return lambda make=person: make(f"sailor {next(numbers)}")


@pytest.mark.parametrize("way", ["deleted", "banned", "logs in"])
def test_a_caller_goes_as_someone_answers(muster, fresh, guest, way):
    scenes = []

    def prepare():
        mate, caller = fresh(), fresh(guest) if way == "logs in" else fresh()
        table = call_crew(muster(mate, caller), caller).table
        lobbies.join_lobby(table, fresh())  # So that it stays open.
        scenes.append((table, mate, caller))
        go = {"deleted": delete_account, "banned": ban, "logs in": partial(log_in, user=fresh())}
        return partial(go[way], caller), partial(lobbies.join_lobby, table, mate)

    for _ in interleavings(prepare, before=LOCKS_A_TABLE):
        table, mate, caller = scenes[-1]
        assert [user.memberships.filter(lobby=table).count() for user in (mate, caller)] == [1, 0]
        assert not mate.knocks.showing().exists()


def test_an_outsider_who_played_logs_in_as_the_crew_is_called(muster, deal, fresh, guest):
    accounts = []

    def prepare():
        owner, outsider = fresh(), fresh(guest)
        crew = muster(owner, fresh(), dice=1)
        deal(crew, owner, outsider).lose_round()
        results.count_games()
        accounts.append(fresh())
        return partial(log_in, outsider, accounts[-1]), partial(call_crew, crew, owner)

    for _, called in interleavings(prepare, before=LOCKS_A_TABLE):
        assert called.table.members.filter(user=accounts[-1]).exists()
        assert accounts[-1].crew_scores.get().games == 1


def test_the_last_member_goes_as_does_an_outsider_at_its_table(muster, deal, fresh):
    tables = []

    def prepare():
        owner, outsider = fresh(), fresh()
        table = deal(muster(owner, dice=1), owner, outsider).lose_round().lobby
        results.count_games()
        lobbies.leave_lobby(table, owner)
        tables.append(table)
        return partial(delete_account, owner), partial(delete_account, outsider)

    for _ in interleavings(prepare, before=LOCKS_A_TABLE):
        tables[-1].refresh_from_db()
        assert tables[-1].closed_at
        assert not Crew.objects.exists()


def test_members_who_go_at_once_leave_an_owner_and_no_results(muster, deal, person, roll):
    for number in range(3):
        names = [f"{name}{number}" for name in ("anne", "jack", "mary")]
        crew, (anne, jack, mary) = muster(*names, dice=1), map(person, names)
        deal(crew, anne, jack).lose_round()
        race(
            lambda user=anne: delete_account(user),
            lambda user=jack: delete_account(user),
            lambda crew=crew, user=mary: call_crew(crew, user),
            results.count_games,
        )
        assert (roll(crew), Crew.objects.get(pk=crew.pk).owner) == ([mary.name], mary)
        assert (crew.scores.count(), crew.catches.count()) == (0, 0)
