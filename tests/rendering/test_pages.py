import re
from dataclasses import replace
from unittest.mock import patch

import pytest

from games.actions import chat, hosting, lobbies, starting
from games.rendering.pages import LobbyPage
from games.rendering.regions import Region
from games.selectors.rooms import load_room
from games.selectors.tables import load_table
from tests.playing import Playing


def read(lobby):
    room = load_room(lobby.pk)
    return room, room.game_id and load_table(room.game_id)


def opened(lobby, viewer):
    page = LobbyPage(viewer)
    page.show_room(*read(lobby))
    return page


def drawn(viewer, room, table):
    return {key: str(region) for key, region in LobbyPage(viewer).regions(room, table).items()}


def test_a_new_page_is_sent_every_region(gather, sit_down):
    for lobby in gather("anne"), sit_down("mary", "jack").lobby:
        sent = LobbyPage(lobby.host_id).show_room(*read(lobby))
        assert all(html in sent for html in drawn(lobby.host_id, *read(lobby)).values())


def test_a_page_is_sent_every_region_that_differs_and_keeps_its_hand(sit_down, person):
    game = sit_down("anne", "jack", dice=1)
    lobby, (anne, jack, mary) = game.lobby, map(person, ["anne", "jack", "mary"])
    pages = [opened(lobby, viewer) for viewer in (anne.pk, jack.pk, mary.pk, None)]
    before, seen = read(lobby), set()
    for change in (
        lambda: game.bid(1, 5),
        lambda: chat.say(lobby, jack.pk, "hm"),
        lambda: hosting.resize(lobby, anne, 3),
        lambda: lobbies.join_lobby(lobby, mary),
        game.play_out,
        lambda: hosting.remove_member(lobby, anne, lobby.members.get(user=mary).pk),
        lambda: lobbies.leave_lobby(lobby, anne),
    ):
        change()
        after = read(lobby)
        for page in pages:
            was, sent = drawn(page.viewer, *before), page.show_room(*after)
            for key, html in drawn(page.viewer, *after).items():
                if html != was[key]:
                    assert html in sent
                    seen.add(key)
                elif key.startswith("table_"):
                    assert f'id="{key}"' not in sent
            assert page.show_room(*after) == ""
        before = after
    assert seen >= {"table_state", "table_result", "room_tally", "room_seats", "room_standing"}


def test_a_late_event_never_takes_a_page_back(sit_down):
    game = sit_down("anne", "jack")
    page, (old_room, old_table) = opened(game.lobby, game.user_id(0)), read(game.lobby)
    assert page.show_table(game.bid(2, 5).table)
    assert page.show_table(old_table) == ""
    assert page.show_room(old_room, old_table) == ""

    chat.say(game.lobby, game.user_id(1), "hm")
    assert "hm" in page.show_room(load_room(game.lobby.pk), old_table)
    assert page.table == game.table
    assert page.show_room(old_room, old_table) == ""
    assert "hm" not in page.show_room(*read(game.lobby))


def test_the_last_games_table_does_not_replace_the_next_ones(sit_down):
    game = sit_down("anne", "jack", dice=1).play_out()
    lobby = starting.play_again(game.lobby, game.lobby.host)
    page = opened(lobby, lobby.host_id)
    assert page.show_table(game.table) == ""
    assert page.table.id == lobby.game_id


def test_a_move_that_overtakes_its_games_room_is_shown_with_it(gather):
    lobby = gather("anne", "jack")
    page = opened(lobby, lobby.host_id)
    game = Playing(starting.start_game(lobby, lobby.host).game_id)
    room, first = read(lobby)
    assert page.show_table(game.bid(2, 5).table) == ""
    assert "two 5s" in page.show_room(room, first)


def test_a_chat_line_is_sent_once_whatever_order_rooms_are_read_in(gather):
    lobby = gather("anne", "jack")
    page = opened(lobby, lobby.host_id)
    chat.say(lobby, lobby.host_id, "yo ho")
    room = load_room(lobby.pk)
    sent = [page.show_room(each, None) for each in (room, replace(room, chat=()), room)]
    assert "".join(sent).count('id="chat_lines"') == 1


def test_drawing_reads_no_database(sit_down, django_assert_num_queries):
    game = sit_down("anne", "jack", dice=1)
    page, (room, first), last = LobbyPage(game.user_id(0)), read(game.lobby), game.play_out().table
    with django_assert_num_queries(0):
        assert page.show_room(room, first)
        assert page.show_table(last)


def test_a_move_is_rendered_once_for_all_who_watch(sit_down):
    game = sit_down("anne", "jack")
    first, second = opened(game.lobby, None), opened(game.lobby, None)
    table = game.bid(2, 5).table
    with patch.object(Region, "__str__", autospec=True, side_effect=Region.__str__) as render:
        html = first.show_table(table)
        assert render.called
        render.reset_mock()
        assert second.show_table(table) == html
        assert not render.called


@pytest.mark.parametrize("seat", [0, 3])
def test_the_end_of_a_game_sends_only_the_regions_of_the_room_that_it_changes(sit_down, seat):
    game = sit_down("anne", "jack", "mary", "ned", dice=1)
    page = opened(game.lobby, game.user_id(seat))
    sent = page.show_room(*read(game.play_out().lobby))
    assert set(re.findall(r'id="(room_\w+)"', sent)) == {"room_menu", "room_tally"}
