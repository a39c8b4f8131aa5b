import pytest

from accounts.actions import block, delete_account
from accounts.refusals import Refusal
from games.models import Game, Member
from games.social.friends.actions import requests
from games.social.friends.actions.accepting import accept_challenge
from games.social.friends.actions.challenges import decline_challenge
from games.social.friends.models import Challenge, FriendRequest, Friendship
from tests.playing import race

pytestmark = pytest.mark.django_db(transaction=True)


def test_two_who_ask_each_other_at_once_are_friends(anne, jack):
    answers = race(lambda: requests.ask(anne, jack), lambda: requests.ask(jack, anne))
    assert sorted(answers) == ["asked", "friend"]
    assert (Friendship.objects.count(), FriendRequest.objects.count()) == (1, 0)


@pytest.mark.parametrize("part", [block, lambda anne, jack: delete_account(anne)])
def test_no_friendship_outlives_a_block_or_a_deletion(anne, jack, part):
    requests.ask(anne, jack)
    race(lambda: requests.accept(jack, anne), lambda: part(anne, jack))
    assert not Friendship.objects.exists()


def test_accepts_that_are_doubled_and_crossed_start_one_game(anne, jack, challenge):
    there, back = challenge(anne, jack).pk, challenge(jack, anne).pk
    answers = race(
        lambda: accept_challenge(jack, there),
        lambda: accept_challenge(jack, there),
        lambda: accept_challenge(anne, back),
    )
    assert {answer.game for answer in answers} == {Game.objects.get()}


def test_of_two_who_accept_one_person_at_once_one_plays(anne, jack, mary, challenge):
    to_jack, to_mary = challenge(anne, jack).pk, challenge(anne, mary).pk
    race(lambda: accept_challenge(jack, to_jack), lambda: accept_challenge(mary, to_mary))
    assert Game.objects.count() == 1


def test_an_accept_or_a_withdrawal_wins(anne, jack, challenge):
    sent = challenge(anne, jack).pk
    accepted, withdrawn = race(
        lambda: accept_challenge(jack, sent), lambda: decline_challenge(anne, sent)
    )
    assert isinstance(accepted, Refusal) != isinstance(withdrawn, Refusal)
    assert Game.objects.exists() == isinstance(withdrawn, Refusal)


def test_a_block_that_comes_first_stops_the_game(anne, jack, challenge):
    sent = challenge(anne, jack).pk
    accepted, _ = race(lambda: accept_challenge(jack, sent), lambda: block(anne, jack))
    stopped = isinstance(accepted, Refusal)
    assert Challenge.objects.get().answer == ("withdrawn" if stopped else "accepted")
    assert Game.objects.exists() != stopped


def test_a_deleted_challenger_is_left_in_no_game(anne, jack, challenge):
    sent = challenge(anne, jack).pk
    race(lambda: accept_challenge(jack, sent), lambda: delete_account(anne))
    assert not Game.objects.running().exists()
    assert not Member.objects.filter(user=anne).exists()
    assert not Challenge.objects.exists()
