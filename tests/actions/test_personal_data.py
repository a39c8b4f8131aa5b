from datetime import timedelta

from accounts.actions import ban, delete_account, gather_data
from accounts.models import User
from games.actions import chat, lobbies, personal_data
from games.models import ChatLine, Lobby
from games.selectors.records import record_of


def test_a_deleted_players_games_stay_whole_without_their_name(sit_down, person):
    game = sit_down().bid(2, 5)
    chat.say(game.lobby, game.user_id(0), "This is anne")
    delete_account(person("anne"))
    record = record_of(game.game)
    assert (record["players"], record["places"]) == (["Deleted player", "jack"], [2, 1])
    assert not ChatLine.objects.exists()
    game.assert_log_gives_state()


def test_a_ban_unseats(gather, person):
    lobby = gather("anne", "jack")
    ban(person("anne"))
    assert [member.user.name for member in lobby.members.all()] == ["jack"]


def test_a_guest_who_logs_in_keeps_their_seat_and_their_games(sit_down, person):
    guest = User.objects.create_guest("Matey")
    game = sit_down(guest, "jack")
    version = game.table.version
    personal_data.hand_over(guest, person("anne"))
    assert (game.view()["seats"][0]["name"], game.table.version) == ("anne", version + 1)
    assert game.lobby.host == person("anne")


def test_a_guest_who_logs_in_as_their_own_opponent_resigns(sit_down, person):
    guest = User.objects.create_guest("Matey")
    game = sit_down(guest, "jack")
    personal_data.hand_over(guest, person("jack"))
    assert [(s["name"], s["place"]) for s in game.view()["seats"]] == [("Matey", 2), ("jack", 1)]


def test_a_download_has_chat_and_ended_games_only(sit_down, person):
    ended, running = sit_down().move("leave"), sit_down()
    chat.say(running.lobby, running.user_id(0), "Ahoy")
    data = gather_data(person("anne"))
    assert [game["game_id"] for game in data["games"]] == [ended.id]
    assert [line["text"] for line in data["chat"]] == ["Ahoy"]


def test_a_closed_lobby_is_forgotten_after_a_day_and_its_games_stay(sit_down, person, frozen):
    game, still_open = sit_down(), sit_down("mary", "ned").lobby
    for name in ("anne", "jack"):
        lobbies.leave_lobby(game.lobby, person(name))
    frozen.shift(timedelta(hours=25))
    personal_data.forget_old_rows()
    assert list(Lobby.objects.all()) == [still_open]
    assert record_of(game.game)["players"] == ["anne", "jack"]
