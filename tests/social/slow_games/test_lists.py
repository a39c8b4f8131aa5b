import re
from datetime import timedelta

from django.test import Client
from django.urls import reverse

from accounts.actions import create_token, delete_account, gather_data
from accounts.actions.cleaning import clean_up
from accounts.models import User
from games.actions import lobbies, starting
from games.engine.clocks import DAY, HOUR
from games.social.slow_games.actions import bookmarks
from games.social.slow_games.models import Bookmark
from tests.playing import Playing


def code(game):
    return game.lobby.code


def test_the_home_page_leads_with_your_turns_most_urgent_first(sit_down, person, client_of, frozen):
    long = sit_down("anne", "jack", clock=3 * DAY)
    theirs = sit_down("mary", "anne", clock=12 * HOUR)
    short = sit_down("anne", "nell", clock=DAY)
    live = sit_down("anne", "jack")
    frozen.shift(3 * HOUR)
    page = client_of(person("anne")).get("/").text
    first_screen, _, below = page.partition('id="slow_games"')
    assert re.findall(r'id="(?:turn|back_to)_(\w+)"', first_screen) == [
        code(game) for game in (live, short, long)
    ]
    assert re.search(r"21 hours left</span>\s*<span[^>]*><bdi>nell", first_screen)
    assert re.findall(r'id="slow_([0-9A-Z]+)"', below) == [code(g) for g in (short, long, theirs)]
    assert "Waiting for <bdi>mary</bdi> · 9 hours left" in below


def test_a_game_that_ended_unseen_is_listed_until_it_is_looked_at(sit_down, person, client_of):
    game, anne = sit_down(clock=DAY, dice=1).play_out(), person("anne")
    assert "It ended while you were away." in client_of(anne).get("/").text
    bookmarks.look(game.lobby, anne)
    assert "It ended while you were away." not in client_of(anne).get("/").text


def test_a_move_leads_to_the_most_urgent_other_game(sit_down, person, client_of):
    here, _later, next_game = (sit_down(clock=hours * HOUR) for hours in (12, 72, 24))
    look = reverse("look_at_slow_game", args=[code(here.bid(1, 2))])
    answer = client_of(person("anne")).post(look).text
    assert f'href="/lobbies/{code(next_game)}/"' in answer
    assert "Next of 2 games" in answer
    assert "No game is waiting for you." in client_of(person("jack")).post(look).text


def test_a_program_gets_its_running_games_most_urgent_first(sit_down, person, pass_phone, frozen):
    theirs = sit_down("jack", "anne", clock=12 * HOUR)
    slow, live = sit_down(clock=DAY), sit_down()
    untimed = pass_phone(owner="anne")
    bots_turn = sit_down("anne", bots=["bosun"]).bid(1, 2)
    sit_down(dice=1).play_out()
    sit_down("anne", "jack", "mary").move("leave")
    caller = Client(headers={"Authorization": f"Bearer {create_token(person('anne'), 'bot')}"})
    assert caller.get("/api/v1/games").json()["items"] == [
        {"id": game.id, "your_turn": your_turn, "deadline": game.view()["deadline"]}
        for your_turn, games in ((True, [live, slow, untimed]), (False, [theirs, bots_turn]))
        for game in games
    ]
    [second] = caller.get("/api/v1/games?limit=1&offset=1").json()["items"]
    assert second["id"] == slow.id


def test_a_guest_does_not_expire_while_in_a_slow_game(gather, client, frozen):
    lobby = gather("anne", clock=3 * DAY)
    client.post(reverse("join_lobby", args=[lobby.code]), {"nickname": "Gull"})
    gull = User.objects.get(nickname="Gull")
    game = Playing(starting.start_game(lobby, lobby.host).game_id).bid(1, 2)
    frozen.shift(timedelta(days=45))
    clean_up()
    assert f'id="turn_{lobby.code}"' in client.get("/").text
    lobbies.leave_lobby(game.lobby, gull)
    frozen.shift(timedelta(days=33))
    clean_up()
    assert not client.get("/").wsgi_request.user.is_authenticated


def test_bookmarks_are_downloaded_deleted_and_in_time_forgotten(sit_down, person, frozen):
    game, anne, jack = sit_down(clock=DAY), person("anne"), person("jack")
    for user in (anne, jack):
        bookmarks.look(game.lobby, user)
    [kept] = gather_data(anne)["slow_games"]
    assert (kept["game"], kept["moves_read"]) == (game.id, 1)
    delete_account(anne)
    assert [bookmark.seat.user for bookmark in Bookmark.objects.all()] == [jack]
    frozen.shift(15 * DAY)
    bookmarks.forget_old_bookmarks()
    assert not Bookmark.objects.exists()


def test_every_seat_at_a_slow_table_can_be_found_from_the_home_page(sit_down, person, client_of):
    game = sit_down("anne", "jack", "mary", "nell", clock=DAY).move("leave", seat=2)
    lobbies.join_lobby(game.lobby, person("latecomer"))
    lobbies.leave_lobby(game.lobby, person("nell"))
    names = ("anne", "mary", "latecomer", "nell")
    found = [game.lobby.code in client_of(person(name)).get("/").text for name in names]
    assert found == [True, True, True, False]
