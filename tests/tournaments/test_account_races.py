"""An account that goes, at each point at which a tournament's own work can meet it."""

from functools import partial
from itertools import count

import pytest

from accounts.actions import ban, delete_account
from accounts.models import User
from games.models import Member
from games.tournaments.actions import clock, entering
from tests.interleaving import interleavings
from tests.playing import race
from tests.social.crews.test_personal_data import log_in

pytestmark = pytest.mark.django_db(transaction=True)

TAKES_A_LOCK = r'^SELECT .* FROM "(tournaments_tournament|accounts_user)" .* FOR NO KEY UPDATE'


@pytest.fixture
def guest():
    numbers = count()
    return lambda: User.objects.create_guest(f"sailor {next(numbers)}")


@pytest.mark.parametrize("way", ["deleted", "banned", "logs in", "logs in to an entrant"])
def test_an_entrant_goes_as_a_round_is_dealt(organise, guest, way):
    scenes = []

    def prepare():
        goer, account = guest(), guest()
        evening = organise(goer, guest(), guest(), *[account] * way.endswith("entrant"))
        scenes.append((evening, goer, account))
        go = {"deleted": delete_account, "banned": ban}.get(way, partial(log_in, user=account))
        return evening.start, partial(go, goer)

    for _ in interleavings(prepare, before=TAKES_A_LOCK):
        evening, goer, account = scenes[-1]
        table = evening.games[0].table
        playing = [table.controllers[seat].user_id for seat in table.state.seats_in]
        assert goer.pk not in playing
        assert playing.count(account.pk) == way.startswith("logs in")
        assert not Member.objects.filter(user=goer).exists()
        assert not goer.entries.filter(status="in").exists()


def test_two_who_share_tournaments_are_deleted_at_once(organise, guest):
    one, other, former = guest(), guest(), guest()
    evenings = [organise(one, other, guest()), organise(other, one, former, guest())]
    for evening in evenings:
        evening.start()
    log_in(former, one)
    race(partial(delete_account, one), partial(delete_account, other), clock.sweep)

    for evening in evenings:
        assert evening.tournament.entrants.filter(status="in").count() == 1


def test_an_organiser_is_deleted_as_someone_leaves(organise, guest, person):
    scenes = []

    def prepare():
        leaver = guest()
        scenes.append(evening := organise(person("olive"), leaver, guest()).start())
        leave = partial(entering.leave, evening.tournament, leaver)
        return leave, partial(delete_account, evening.organiser)

    for _ in interleavings(prepare, before=TAKES_A_LOCK):
        tournament = scenes[-1].tournament
        assert (tournament.organiser, tournament.entrants.filter(status="in").count()) == (None, 1)
