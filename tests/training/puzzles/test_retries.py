import json
from datetime import timedelta

import pytest

from accounts import actions as accounts
from accounts.actions.guests import merge_guest
from accounts.actions.privacy import gather_data
from accounts.models import User
from games.rendering.narrator import translate
from games.training.puzzles import tasks
from games.training.puzzles.models import Retry, code_of
from tests.harness.pseudo_language import LANGUAGE, compiled_locale, pseudo, settings_for
from tests.training.puzzles.solving import add_retry


def blunder(game):
    """Seat 0 bids every die a 6, without the 6s for it. Seat 1 calls, and seat 0 leaves."""
    game.bid(1, 2).bid(1, 3).lose_round().move("leave", 0)
    return f"/games/{game.id}/try-again/"


def test_a_players_own_mistake_becomes_a_puzzle(sit_down, anne, client_of, person):
    game, client = sit_down("anne", "Jack Tar"), client_of(anne)
    path = blunder(game)
    assert not Retry.objects.exists()
    question = client.get(path, follow=True).text
    assert "Jack Tar" in question
    assert "Played in the game" not in question
    retry = Retry.objects.get()
    [puzzle] = retry.puzzles
    assert (puzzle.position.seat, code_of(puzzle.offers[puzzle.played])) == (0, "10x6")
    assert "Jack Tar" not in json.dumps(retry.packed)

    for choice in (code_of(puzzle.best), "10x6"):
        verdict = client.post(f"{path}0/1/answer/", {"choice": choice}, follow=True).text
    assert "Your first choice stands" in verdict
    assert f"/games/{game.id}/?move=3&amp;seat=0" in verdict
    assert "&lt;seat" not in verdict
    assert "You put right 1 of 1 mistake." in client.get(path, follow=True).text
    assert client.post(f"{path}0/2/answer/", {"choice": "liar"}).status_code == 409
    assert client_of(person("Jack Tar")).get(f"{path}0/1/").status_code == 403


def test_a_bot_is_named_in_the_readers_language(sit_down, anne, client_of, settings):
    game = sit_down("anne", bots=["cook"]).bid(10, 6).move("leave", 0)
    client, path = client_of(anne), f"/games/{game.id}/try-again/0/"
    client.get(path)
    for name, value in settings_for(compiled_locale()).items():
        setattr(settings, name, value)
    client.post(f"{path}1/answer/", {"choice": "10x6"})
    page = client.get(f"{path}1/", headers={"Accept-Language": LANGUAGE})
    reasons = [translate(one.offer.why) for one in page.context["weighed"]]
    assert pseudo("Cook") in " ".join(reasons)
    assert "Cook" not in page.text


def test_moves_that_the_clock_made_are_nobodys_mistakes(sit_down, anne, client_of):
    game = sit_down(clock=86400).meet_deadline().move("leave", 1)
    page = client_of(anne).get(f"/games/{game.id}/try-again/", follow=True)
    assert "No clear mistakes" in page.text


def test_one_phone_asks_whose_moves(pass_phone, client_of, person):
    game = pass_phone("Anne", "Jack", ruleset="pirate").move("roll")
    path, owner = blunder(game), client_of(person("owner"))
    assert [player.name for _, player in owner.get(path).context["players"]] == ["Anne", "Jack"]
    assert "<bdi>Anne</bdi>’s moves" in owner.get(f"{path}0/").text
    assert path in owner.get(f"/games/{game.id}/review/").text


def test_a_game_aloud_says_why_it_has_none(sit_down, anne, client_of):
    game, client = sit_down(aloud=True, dice=1).play_out(), client_of(anne)
    assert "bid aloud" in client.get(f"/games/{game.id}/try-again/", follow=True).text
    assert "try-again" not in client.get(game.lobby.get_absolute_url()).text
    assert not Retry.objects.exists()


@pytest.fixture
def guests_retry(sit_down, frozen):
    guest = User.objects.create_guest("Ned")
    add_retry(sit_down(guest, "jack").move("leave", 0).game.seats.get(user=guest))
    return guest


def test_they_follow_a_guest_into_an_account_and_go_with_it(guests_retry, anne, person):
    merge_guest(guests_retry, anne)
    assert len(gather_data(anne)["games_tried_again"]) == 1
    assert gather_data(person("jack"))["games_tried_again"] == []
    accounts.delete_account(anne)
    assert not Retry.objects.exists()


def test_they_are_kept_for_thirty_days(guests_retry, frozen):
    for wait, left in ((timedelta(days=30), 1), (1, 0)):
        frozen.shift(wait)
        tasks.clean_up()
        assert Retry.objects.count() == left
