import re

from games.actions import chat, hosting, lobbies, play, starting
from games.models import Member
from games.rendering.room import chat_html, coach_regions, room_regions
from games.selectors.rooms import load_room
from tests.playing import Playing


def test_regions_are_drawn_without_the_database(sit_down, person, django_assert_num_queries):
    lobby = sit_down("anne", "jack", bots=["bosun"], dice=1).play_out().lobby
    chat.say(lobby, person("jack").pk, "again?")
    hosting.remove_member(lobby, lobby.host, lobby.members.get(user=person("jack")).pk)
    room, viewers = load_room(lobby.pk), [person("anne").pk, person("jack").pk, None]
    with django_assert_num_queries(0):
        for viewer in viewers:
            for element_id, region in room_regions(room, viewer).items():
                assert f'id="{element_id}"' in str(region)
            assert "again?" in chat_html(room, viewer, frozenset(), None)


def test_a_chat_line_changes_no_region(sit_down, person):
    lobby, anne = sit_down().lobby, person("anne").pk
    before = room_regions(load_room(lobby.pk), anne)
    chat.say(lobby, person("jack").pk, "hurry up")
    assert room_regions(load_room(lobby.pk), anne) == before


def test_the_end_of_a_game_changes_only_the_menu_and_the_tally(sit_down):
    game = sit_down("anne", "jack", "mary", "ned", dice=1)
    before = load_room(game.lobby.pk)
    after = load_room(game.play_out().lobby.pk)
    for member in after.members:
        was, now = (room_regions(room, member.user_id) for room in (before, after))
        assert {key for key in now if now[key] != was[key]} == {"room_menu", "room_tally"}


def test_only_new_lines_are_appended(gather, person):
    lobby, jack = gather("anne", "jack"), person("jack").pk
    first, _ = (chat.say(lobby, jack, text) for text in ("first", "second"))
    room = load_room(lobby.pk)
    appended = chat_html(room, None, frozenset(), after=first.pk)
    assert 'hx-swap-oob="beforeend"' in appended
    assert re.findall(r'"said">(\w+)', appended) == ["second"]
    assert chat_html(room, None, frozenset([jack]), after=first.pk) == ""


def test_seats_are_labelled(gather, person, django_user_model):
    lobby = gather("anne", django_user_model.objects.create_guest("Jack"), bots=["bosun"])
    lobbies.join_lobby(lobby, person("robot"), program=True)
    Member.objects.filter(user__is_guest=True).update(away=True)
    rows = str(room_regions(load_room(lobby.pk), None)["room_seats"]).split("<li ")[1:]
    labels = [re.findall(r'class="tag[^"]*">(\w+)', row) for row in rows]
    assert labels == [["host"], ["guest", "away"], ["bot"], ["program"]]


def test_the_coach_falls_silent_once_a_friend_is_playing(rulesets, person):
    anne = person("anne")
    lobby = starting.start_practice(anne, rulesets["pirate"], ["bosun"])
    game = Playing(lobby.game_id)
    assert "Open with" in str(coach_regions(game.view(0))["coach_line"])
    assert " hidden>" in str(coach_regions(game.view(None))["coach_line"])

    lobbies.join_lobby(hosting.resize(lobby, anne, 3), person("jack"))
    play.make_move(game.id, anne.pk, {"type": "leave"}, None)
    game = Playing(starting.play_again(lobby, anne).game_id)
    assert not any("Open with" in str(html) for html in coach_regions(game.view(0)).values())


def test_a_chat_line_stays_text(gather, person):
    lobby = gather("anne", "o'neil")
    chat.say(lobby, person("o'neil").pk, "<b>%(name)s {{ code }}")
    html = chat_html(load_room(lobby.pk), person("anne").pk, frozenset(), None)
    assert '"said">&lt;b&gt;%(name)s {{ code }}<' in html
    assert 'aria-label="Mute or report o&#x27;neil"' in html
