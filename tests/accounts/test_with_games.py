"""What happens to an account must leave its games whole."""

from datetime import timedelta

from django.contrib.auth import get_user
from django.utils import timezone

from accounts import actions
from accounts.models import User


def names(playing):
    return [seat["name"] for seat in playing.view()["seats"]]


def test_an_old_guest_who_played_is_emptied_and_one_who_did_not_is_removed(sit_down, time_machine):
    playing = sit_down("Jack", User.objects.create_guest("Mary")).play_out()
    User.objects.create_guest("Passer-by")
    time_machine.move_to(timezone.now() + timedelta(days=33))
    actions.clean_up()
    assert sorted(user.name for user in User.objects.all()) == ["Deleted player", "Jack"]
    assert sorted(names(playing)) == ["Deleted player", "Jack"]
    playing.assert_log_gives_state()


def test_deleting_an_account_mid_game_resigns_and_removes_the_name(sit_down, anne, jack):
    playing = sit_down(anne, jack)
    actions.delete_account(anne)
    assert jack.seats.get().place == 1
    assert sorted(names(playing)) == ["Deleted player", "Jack"]


def test_a_guest_keeps_their_games_on_signing_up(sit_down, guest_client):
    playing = sit_down("Jack", get_user(guest_client)).play_out()
    guest_client.post("/accounts/signup/", {"username": "Mary Read", "password1": "rum and dice"})
    assert sorted(names(playing)) == ["Jack", "Mary Read"]
    assert [game["game_id"] for game in guest_client.get("/accounts/data/").json()["games"]] == [
        playing.id
    ]


def test_a_guest_keeps_their_seat_on_logging_in(sit_down, guest_client, anne):
    playing = sit_down("Jack", get_user(guest_client))
    guest_client.post("/accounts/login/", {"username": "Anne Bonny", "password": "rum and dice"})
    assert sorted(names(playing)) == ["Anne Bonny", "Jack"]
    assert not playing.table.over
