"""Namesakes at one table each keep the name that they were given there."""

import pytest

from accounts.models import User
from games.actions import chat, hosting, lobbies, starting
from games.selectors.records import record_of
from games.selectors.rooms import load_room
from tests.playing import Playing


@pytest.fixture
def jacks(db):
    return [User.objects.create_guest("Jack") for _ in range(3)]


def called(lobby):
    return [member.name for member in load_room(lobby.pk).members]


def move_last_first(lobby):
    hosting.move_member(lobby, lobby.host, lobby.members.last().pk, -8)


def test_a_name_follows_its_owner_to_another_seat_the_game_and_its_record(gather, jacks):
    lobby = gather("anne", *jacks[:2], dice=1)
    move_last_first(lobby)
    assert called(lobby) == ["Jack 2", "anne", "Jack"]
    game = Playing(starting.start_game(lobby, lobby.host).game_id)
    assert [seat["name"] for seat in game.view()["seats"]] == ["Jack 2", "anne", "Jack"]
    assert record_of(game.play_out().game)["players"] == ["Jack 2", "anne", "Jack"]


def test_a_number_stays_when_the_namesake_leaves(gather, jacks):
    lobby = gather("anne", *jacks[:2])
    lobbies.leave_lobby(lobby, jacks[0])
    assert called(lobby) == ["anne", "Jack 2"]
    assert called(lobbies.join_lobby(lobby, jacks[2])) == ["anne", "Jack 2", "Jack"]


def test_whoever_has_left_keeps_their_name_in_the_chat_and_tally_and_on_coming_back(
    sit_down, jacks
):
    lobby = sit_down("anne", *jacks[:2]).lobby
    chat.say(lobby, jacks[1].pk, "Goodnight")
    for jack in jacks[:2]:
        lobbies.leave_lobby(lobby, jack)
    assert called(lobbies.join_lobby(lobby, jacks[2])) == ["anne", "Jack 3"]
    room = load_room(lobby.pk)
    assert [line.speaker.name for line in room.chat] == ["Jack 2"]
    assert sorted(row.name for row in room.tally) == ["Jack", "Jack 2", "anne"]
    assert called(lobbies.join_lobby(lobby, jacks[1])) == ["anne", "Jack 3", "Jack 2"]


def test_the_host_can_tell_which_namesake_to_let_back_in(gather, jacks):
    lobby = gather("anne", *jacks[:2])
    hosting.remove_member(lobby, lobby.host, lobby.members.last().pk)
    assert [person.name for person in load_room(lobby.pk).removed] == ["Jack 2"]


def test_only_the_owner_of_a_registered_name_takes_it_from_a_guest(gather, jacks, person):
    lobby = lobbies.join_lobby(gather("anne", *jacks[:2]), person("jack"))
    assert called(lobby) == ["anne", "Jack 3", "Jack 2", "jack"]
    assert called(lobbies.leave_lobby(lobby, person("jack"))) == ["anne", "Jack 3", "Jack 2"]


def test_members_who_were_stored_without_numbers_keep_the_names_that_they_had(gather, jacks):
    lobby = gather("anne", *jacks[:2], bots=["bosun", "bosun"])
    lobby.members.update(name_number=0)
    move_last_first(lobby)
    assert called(lobby) == ["Bosun 2", "anne", "Jack", "Jack 2", "Bosun"]
