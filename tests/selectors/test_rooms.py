from games.actions import chat, hosting
from games.events import ROOM
from games.selectors.rooms import load_room


def test_a_room_comes_through_an_event_unchanged(sit_down, person):
    lobby = sit_down("anne", "jack", bots=["bosun"], dice=1).play_out().lobby
    chat.say(lobby, person("jack").pk, "again?")
    hosting.remove_member(lobby, lobby.host, lobby.members.get(user=person("jack")).pk)
    room = load_room(lobby.pk)
    arrived = ROOM.validate_python(ROOM.dump_python(room, mode="json"))
    assert all([room.members, room.removed, room.tally, room.chat, room.game_terms])
    assert arrived == room
    assert repr(arrived) == repr(room)
