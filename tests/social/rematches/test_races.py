import pytest

from accounts.actions import block
from games.actions import matchmaking
from games.models import Game, Ticket
from games.social.rematches.actions import settling
from tests.interleaving import interleavings
from tests.playing import race

pytestmark = pytest.mark.usefixtures("transactional_db")


def test_everyone_tapping_twice_at_one_instant_starts_one_game(match):
    ended = match("anne", "jack", "mary").finish()
    taps = [lambda name=name: ended.agree(name) for name in ended.names * 2]
    assert race(*taps, settling.review_offers) == [ended] * 6 + [None]
    assert (ended.lobby.games.count(), len(ended.rematch.names)) == (2, 3)


def test_a_withdrawal_and_an_acceptance_give_a_game_or_an_offer(match):
    ended = match().finish().agree("anne")
    race(lambda: ended.agree("jack"), lambda: ended.decline("anne"))
    assert bool(ended.rematch) != (ended.news("anne") == "jack wants a rematch.")


def test_nobody_has_both_a_rematch_and_a_place_in_the_queue(match, person, rulesets):
    tables = []

    def prepare():
        one, other = (person(f"{name}{len(tables)}") for name in ("anne", "jack"))
        tables.append(ended := match(one, other).finish().agree(one))
        return lambda: ended.agree(other), lambda: matchmaking.join_queue(one, rulesets["snyd"])

    outcomes = {
        (bool(ended.rematch), Ticket.objects.get(pk=ticket.pk).waiting)
        for ended, ticket in interleavings(prepare, before="games_lobby")
    }
    assert outcomes == {(True, False), (False, True)}


def test_a_block_during_an_acceptance_deadlocks_nothing(match, person):
    ended = match().finish().agree("anne")
    blocked = race(lambda: ended.agree("jack"), lambda: block(person("jack"), person("anne")))
    assert blocked == [ended, None]


def test_a_pair_with_two_tables_gets_one_rematch(match):
    tables = [match().finish().agree("anne") for _ in range(2)]
    race(*(lambda ended=ended: ended.agree("jack") for ended in tables))
    assert Game.objects.running().get().meeting == 3
