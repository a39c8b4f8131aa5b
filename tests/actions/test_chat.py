import pytest

from accounts.refusals import Forbidden, Refusal, TooMany
from games.actions import chat
from games.selectors.rooms import load_room


def test_a_member_is_heard(gather):
    lobby = gather("anne")
    chat.say(lobby, lobby.host_id, "  <b>Ahoy</b> ")
    room = load_room(lobby.pk)
    assert [line.text for line in room.chat] == ["<b>Ahoy</b>"]
    assert room.version > lobby.version


@pytest.mark.parametrize("text", ["", "  ", "a\x00b", "a\u202eb", "\ud800", "x" * 201], ids=ascii)
def test_a_line_that_is_empty_long_or_has_control_characters_is_refused(gather, text):
    lobby = gather("anne")
    with pytest.raises(Refusal):
        chat.say(lobby, lobby.host_id, text)
    assert not lobby.chat.exists()


def test_spectators_and_the_muted_cannot_chat(gather, person):
    lobby = gather(person("anne", is_muted=True))
    with pytest.raises(Forbidden, match="moderator"):
        chat.say(lobby, lobby.host_id, "Ahoy")
    with pytest.raises(Forbidden, match="Take a seat"):
        chat.say(lobby, person("mary").pk, "Ahoy")


def test_a_flood_is_refused(gather, frozen):
    lobby = gather("anne")
    for _ in range(chat.LINES.count):
        chat.say(lobby, lobby.host_id, "Arr")
    with pytest.raises(TooMany, match="too fast"):
        chat.say(lobby, lobby.host_id, "Arr")
