"""People are told what staff have done: on the page that they have open, and afterwards."""

import pytest

from accounts.actions import mute, unmute
from games.actions import refereeing, staff
from games.rendering.pages import LobbyPage
from games.selectors.rooms import load_room


@pytest.mark.parametrize("by_staff", [True, False])
def test_the_table_the_replay_and_the_history_say_who_ended_a_game(
    sit_down, client_of, person, by_staff
):
    game, anne = sit_down(), client_of(person("anne"))
    (staff.end_game if by_staff else refereeing.call_off)(game.id)
    table = game.lobby.get_absolute_url()
    for path in (table, f"{table}tv/", game.game.get_absolute_url()):
        assert ("staff ended this game" in anne.get(path).text) == by_staff, path
    assert ("Ended by staff" in anne.get("/history/").text) == by_staff


def test_a_lobby_that_staff_closed_says_so(gather, client):
    staff.close_lobby(lobby := gather("anne"))
    page = client.get(lobby.get_absolute_url()).text
    assert ("staff closed it" in page, "gone home" in page) == (True, False)


def test_only_the_muted_are_told_of_a_mute(gather, person, django_capture_on_commit_callbacks):
    lobby = gather("anne", "jack")
    pages = [LobbyPage(person(name).pk) for name in ("anne", "jack")]

    def sent_after(change):
        version = load_room(lobby.pk).version
        with django_capture_on_commit_callbacks(execute=True):
            change(person("anne"))
        room = load_room(lobby.pk)
        assert room.version > version
        return [page.show_room(room, None) for page in pages]

    assert ["Staff have muted you" in html for html in sent_after(mute)] == [True, False]
    annes, jacks = sent_after(unmute)
    assert ('id="room_muted"' in annes, "Staff have" in annes) == (True, False)
    assert "room_muted" not in jacks
