import random
from functools import partial

import pytest

from accounts.models import User
from accounts.refusals import Conflict, Forbidden, NotFound, Refusal, TooMany
from games.actions import access, hosting, lobbies, starting
from games.actions.lobby_limits import MAX_LOBBIES_AT_ONCE
from games.models import Game, Lobby, Ruleset
from games.selectors.rooms import load_room
from tests.playing import Playing, race


def names(lobby):
    return [member.name for member in load_room(lobby.pk).members]


def member_id(lobby, name):
    return next(member.pk for member in load_room(lobby.pk).members if member.name == name)


@pytest.mark.django_db(transaction=True)
def test_of_twenty_racing_for_the_last_seat_one_gets_it_and_the_rest_are_told(gather, person):
    lobby = gather("anne", size=2)
    results = race(*(partial(lobbies.join_lobby, lobby, person(f"p{n}")) for n in range(20)))
    told = [result.message for result in results if isinstance(result, Conflict)]
    assert told == ["Every seat at this table is taken. The host can add another."] * 19
    assert lobby.members.count() == 2


@pytest.mark.django_db(transaction=True)
def test_a_double_click_on_start_starts_one_game(gather):
    lobby = gather("anne", "jack")
    results = race(*[partial(starting.start_game, lobby, lobby.host)] * 4)
    assert [r.code for r in results if isinstance(r, Refusal)] == ["already_started"] * 3
    assert Game.objects.count() == 1


def test_joining_twice_takes_one_seat(gather, person):
    assert names(lobbies.join_lobby(gather("anne", "jack"), person("jack"))) == ["anne", "jack"]


def test_the_next_person_hosts_and_the_last_one_out_closes_the_lobby(gather, person):
    lobby = lobbies.join_lobby(gather("anne", bots=["bosun"]), person("jack"))
    assert lobbies.leave_lobby(lobby, person("anne")).host == person("jack")
    assert lobbies.leave_lobby(lobby, person("jack")).closed_at
    with pytest.raises(Conflict, match="closed"):
        lobbies.join_lobby(lobby, person("mary"))


def test_leaving_a_lobby_resigns_from_its_game(sit_down, person):
    game = sit_down()
    lobbies.leave_lobby(game.lobby, person("anne"))
    assert [seat["place"] for seat in game.view()["seats"]] == [2, 1]


def test_the_host_arranges_the_starting_order(gather):
    lobby = gather("anne", "jack", bots=["bosun", "bosun"])
    hosting.move_member(lobby, lobby.host, member_id(lobby, "jack"), -1)
    hosting.move_member(lobby, lobby.host, member_id(lobby, "anne"), 9)
    game = Playing(starting.start_game(lobby, lobby.host).game_id)
    assert [seat["name"] for seat in game.view()["seats"]] == ["jack", "Bosun", "Bosun 2", "anne"]


def test_shuffling_changes_the_order_and_keeps_everyone(gather):
    random.seed(1)
    lobby = gather(*"abcdefgh")
    shuffled = names(hosting.shuffle_members(lobby, lobby.host))
    assert shuffled != sorted(shuffled) == list("abcdefgh")


def test_a_removed_person_stays_out_until_readmitted(gather, person):
    lobby = gather("anne", "jack")
    hosting.remove_member(lobby, lobby.host, member_id(lobby, "jack"))
    with pytest.raises(Forbidden, match="removed"):
        lobbies.join_lobby(lobby, person("jack"))
    hosting.readmit(lobby, lobby.host, person("jack").pk)
    assert names(lobbies.join_lobby(lobby, person("jack"))) == ["anne", "jack"]


def test_a_host_cannot_win_by_removing_an_opponent(sit_down):
    lobby = sit_down().lobby
    with pytest.raises(Conflict, match="until the game ends"):
        hosting.remove_member(lobby, lobby.host, member_id(lobby, "jack"))


@pytest.mark.parametrize(
    "act",
    [
        starting.start_game,
        starting.play_again,
        hosting.shuffle_members,
        hosting.change_terms,
        partial(hosting.add_bot, level="bosun"),
        partial(hosting.resize, size=3),
        partial(hosting.remove_member, member_id=1),
        partial(hosting.readmit, user_id=1),
        partial(hosting.move_member, member_id=1, places=1),
    ],
)
def test_only_the_host_runs_a_lobby(gather, person, act):
    with pytest.raises(Forbidden, match="Only the host"):
        act(gather("anne", "jack"), person("jack"))


def test_a_game_needs_two_players(gather):
    lobby = gather("anne")
    with pytest.raises(Conflict, match="add a bot"):
        starting.start_game(lobby, lobby.host)


def test_a_latecomer_watches_and_is_in_the_next_game(sit_down, person):
    game = sit_down(size=2, dice=1)
    lobby = hosting.resize(game.lobby, person("anne"), 3)
    lobbies.join_lobby(lobby, person("mary"))
    assert game.table.seat_of(person("mary").pk) is None
    game.play_out()
    again = Playing(starting.play_again(lobby, person("anne")).game_id)
    assert [seat["name"] for seat in again.view()["seats"]] == ["anne", "jack", "mary"]
    assert again.game.seed != game.game.seed


def test_play_again_leaves_out_whoever_is_away_and_the_lobby_keeps_a_tally(sit_down, person):
    game = sit_down("anne", "jack", "mary").move("leave", seat=2).move("leave", seat=1)
    game.lobby.members.filter(user=person("jack")).update(away=True)
    Playing(starting.play_again(game.lobby, person("anne")).game_id).move("leave", seat=1)
    tally = [(s.name, s.wins, s.games) for s in load_room(game.lobby.pk).tally]
    assert tally == [("anne", 2, 2), ("jack", 0, 1), ("mary", 0, 2)]


@pytest.mark.parametrize(("ruleset", "owed"), [("snyd", 1), ("pirate", 0)])
def test_the_tally_charges_a_round_for_leaving_a_shedding_game(sit_down, ruleset, owed):
    game = sit_down("anne", "jack", ruleset=ruleset).move("leave", seat=1)
    tally = [(s.name, s.rounds_bought) for s in load_room(game.lobby.pk).tally]
    assert tally == [("anne", 0), ("jack", owed)]


def test_the_lobby_shows_the_seal_of_its_next_game_before_any_roll(gather):
    lobby = gather("anne", "jack")
    seal = lobby.seal
    assert Playing(starting.start_game(lobby, lobby.host).game_id).view()["seal"] == seal


def test_senseless_house_rules_are_refused_with_the_reason(gather):
    with pytest.raises(Refusal, match="Stairs need ones to be always wild"):
        gather("anne", stair=True)
    assert not Lobby.objects.exists()


def test_editing_or_deleting_a_ruleset_changes_no_lobby_or_game(gather, sit_down):
    waiting, running = gather("mary", "anne"), sit_down()
    Ruleset.objects.filter(slug="pirate").update(dice=1, name="Other", listed=False)
    started = Playing(starting.start_game(waiting, waiting.host).game_id)
    Ruleset.objects.all().delete()
    for game in (started, running):
        assert (game.view()["rules"]["dice"], game.game.title) == (5, "Pirate Dice")


def test_only_staff_can_play_an_unlisted_ruleset(rulesets, person):
    Ruleset.objects.filter(slug="dudo").update(listed=False)
    assert lobbies.find_ruleset(" Dudo ", person("admin", is_staff=True)).slug == "dudo"
    with pytest.raises(Refusal, match="Choose from: pirate, snyd, chui-niu, stars"):
        lobbies.find_ruleset("dudo", person("anne"))


def test_a_guest_cannot_pass_for_someone_at_the_table(gather):
    lobby = gather(User.objects.create_guest("Anne"), "anne")
    assert names(lobby) == ["Anne 2", "anne"]
    with pytest.raises(Conflict, match="has that name"):
        lobbies.check_nickname_free(lobby, "\N{CYRILLIC SMALL LETTER A}nne")


def test_a_code_is_forgiving_to_type(gather):
    lobby = gather("anne")
    Lobby.objects.update(code="K0D1E1")
    assert access.access_lobby(" kod-iel ", None, "10.0.0.1") == lobby


def test_codes_cannot_be_found_by_trying(gather):
    lobby = gather("anne", private=True)
    for n in range(access.WRONG_CODES.count):
        with pytest.raises(NotFound):
            access.access_lobby(f"U{n}", None, "here")
    for code in ("UUUUUU", lobby.code):
        with pytest.raises(TooMany, match="wrong codes"):
            access.access_lobby(code, None, "here")
    assert access.access_lobby(lobby.code, lobby.host_id, "here") == lobby
    assert access.access_lobby(lobby.code, None, "elsewhere") == lobby


def test_one_person_cannot_fill_the_list_with_lobbies(gather):
    for _ in range(MAX_LOBBIES_AT_ONCE):
        gather("anne")
    with pytest.raises(TooMany, match="Leave one first"):
        gather("anne")
