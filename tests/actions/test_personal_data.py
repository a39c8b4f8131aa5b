from datetime import timedelta

from accounts.actions import ban, delete_account, gather_data
from accounts.actions.cleaning import forget_idle_guests
from accounts.models import User
from games.actions import chat, lobbies, personal_data
from games.models import ChatLine, Lobby, Member, Seat
from games.one_phone.actions import drop_out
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


def test_typed_names_go_with_the_owners_account(pass_phone, person, client, client_of):
    ended = pass_phone("Zelda", "Yorick", dice=1).play_out()
    running = pass_phone("Zelda", "Yorick", bots=["bosun"]).move("roll")
    someone_elses = pass_phone("Anne", "Jack", owner="mary")
    delete_account(person("owner"))

    assert running.game.status == "aborted"
    assert record_of(running.game)["players"] == ["Deleted player", "Deleted player 2", "Bosun"]
    assert {*Member.objects.values_list("name", flat=True)} == {"Anne", "Jack"}
    assert [seat["name"] for seat in someone_elses.view()["seats"]] == ["Anne", "Jack"]
    staff = client_of(person("admin", is_staff=True, is_superuser=True))
    for game in (ended, running):
        pages = [client.get(f"/games/{game.id}/{page}") for page in ("", "review/", "record/")]
        pages += [staff.get(f"/admin/games/game/{game.id}/change/")]
        assert all("Deleted player 2" in page.text for page in pages)
        pages += [client.get(game.lobby.get_absolute_url())]
        assert not any("Zelda" in page.text or "Yorick" in page.text for page in pages)


def test_open_pages_of_a_closed_table_hear_that_its_names_have_gone(pass_phone, person):
    game = pass_phone()
    version = lobbies.leave_lobby(game.lobby, person("owner")).version
    delete_account(person("owner"))
    assert game.lobby.version > version


def test_typed_names_go_with_a_forgotten_guest(pass_phone, frozen):
    pass_phone(owner=User.objects.create_guest("Matey"), dice=1).play_out()
    frozen.shift(timedelta(days=33))
    forget_idle_guests()
    assert {*Seat.objects.values_list("name", flat=True)} == {"Deleted player"}
    assert not Member.objects.exists()


def test_a_ban_calls_off_a_game_on_one_phone_and_leaves_its_names(pass_phone, person):
    game = pass_phone("Anne", "Jack").move("roll")
    ban(person("owner"))
    assert (game.game.status, record_of(game.game)["players"]) == ("aborted", ["Anne", "Jack"])
    assert game.lobby.closed_at


def test_a_guest_who_logs_in_keeps_their_games_on_one_phone(pass_phone, person):
    guest, anne = User.objects.create_guest("Matey"), person("anne")
    pass_phone(owner=guest, dice=1).play_out()
    running = pass_phone(owner=guest, dice=1).move("roll")
    personal_data.hand_over(guest, anne)
    assert (guest.seats.count(), anne.seats.count(), anne.memberships.count()) == (0, 6, 6)
    assert running.lobby.host == anne
    assert record_of(running.play_out().game)["players"] == ["Anne", "Jack", "Mary"]
    assert running.game.status == "finished"


def test_a_guest_who_signs_up_keeps_their_game_on_one_phone(pass_phone, client_of, person):
    game = pass_phone(owner=(guest := User.objects.create_guest("Matey")))
    client_of(guest).post("/accounts/signup/", {"username": "anne", "password1": "a long phrase"})
    assert game.game.running
    assert [seat.name for seat in person("anne").seats.all()] == ["Anne", "Jack", "Mary"]


def test_a_download_has_a_game_on_one_phone_once_and_every_typed_name(pass_phone, person):
    ended, running = pass_phone("Ned", "Will", dice=1).play_out(), pass_phone()
    drop_out(running.lobby, person("owner"), 1)
    data = gather_data(person("owner"))
    assert [(game["game_id"], game["place"]) for game in data["games"]] == [(ended.id, None)]
    assert data["typed_names"] == {
        "games": {ended.id: ["Ned", "Will"], running.id: ["Anne", "Jack", "Mary"]},
        "lobbies": {ended.lobby.code: ["Ned", "Will"], running.lobby.code: ["Anne", "Mary"]},
    }
