import re

import pytest
from django.urls import reverse

from accounts.refusals import Conflict, Forbidden, Refusal
from games.actions import aloud, lobbies, play, starting
from games.actions.change import change_game
from games.actions.lobby_limits import MAX_LOBBIES_AT_ONCE
from games.models import Due, Game
from games.one_phone import actions
from games.one_phone.actions import Player
from games.selectors.rooms import load_room
from tests.playing import Playing

ANNE, JACK, MARY = range(3)


@pytest.fixture
def peek(client_of, person):
    def peek(game, seat, user="owner"):
        path = reverse("one_phone_peek", args=[game.lobby.code, seat])
        return client_of(person(user)).post(path, headers={"HX-Request": "true"})

    return peek


def dice_in(response):
    return [int(face) for face in re.findall(r'class="die f(\d)"', response.text)]


def names(game):
    return [controller.name for controller in game.table.controllers]


def test_a_peek_gives_the_hand_of_whoever_is_on_turn_and_is_never_stored(pass_phone, peek):
    game = pass_phone().move("roll")
    answer = peek(game, ANNE)
    assert dice_in(answer) == sorted(game.table.state.hands[ANNE])
    assert "no-store" in answer["Cache-Control"]
    assert peek(game, JACK).text == "Jack has no dice to look at just now."
    assert dice_in(peek(game.bid(1, 2), JACK)) == sorted(game.table.state.hands[JACK])


def test_whoever_may_call_out_of_turn_may_peek_and_nobody_else(pass_phone, peek):
    game = pass_phone(ruleset="calza").move("roll")
    assert peek(game, MARY).status_code == 409  # There is no bid to call.
    hands = game.bid(1, 2).table.state.hands
    assert dice_in(peek(game, MARY)) == sorted(hands[MARY])
    assert peek(game, ANNE).status_code == 409


def test_a_peek_draws_and_names_stars(pass_phone, peek):
    game = pass_phone(ruleset="stars", faces=2).move("roll")
    hand, answer = sorted(game.table.state.hands[ANNE]), peek(game, ANNE).text
    assert answer.count('class="die f1 star"') == hand.count(1) > 0
    assert f"Your dice: {', '.join('star' if face == 1 else '2' for face in hand)}." in answer


def test_aloud_anyone_can_look_again_but_not_before_the_roll(pass_phone, peek):
    game = pass_phone(aloud=True)
    assert peek(game, ANNE).status_code == 409
    hands = game.move("roll").table.state.hands
    assert [dice_in(peek(game, seat)) for seat in range(3)] == [sorted(hand) for hand in hands]


def test_nobody_peeks_at_a_bot_or_through_another_phone(pass_phone, peek):
    game = pass_phone("Anne", bots=["bosun"]).move("roll")
    assert peek(game, ANNE, user="jack").status_code == 403
    assert [peek(game.bid(1, 2), 1).status_code, peek(game, 7).status_code] == [403, 403]


def test_no_view_holds_a_persons_hand_but_a_bot_sees_its_own(pass_phone):
    game = pass_phone("Anne", "Jack", bots=["bosun"]).move("roll")
    assert [len(game.view(seat)["you"]["hand"]) for seat in range(3)] == [0, 0, 4]


def test_the_opener_shakes_under_any_ruleset_while_the_cups_stay_up(pass_phone):
    game = pass_phone(ruleset="pirate")
    assert (game.table.phase, game.table.deadline) == ("rolling", None)
    assert game.move("roll").table.deadline is None
    game.lose_round()
    assert (game.table.phase, game.table.turn, game.table.deadline) == ("rolling", MARY, None)


def test_a_bot_that_opens_waits_until_the_people_have_seen_the_reveal(pass_phone):
    game = pass_phone("Anne", "Jack", bots=["bosun"], ruleset="pirate").move("roll").lose_round()
    assert (game.table.phase, game.table.deadline) == ("reveal", None)
    assert play.say_ready(game.id, game.user_id(ANNE)).due == Due.BOT


def test_how_far_the_phone_has_gone_round_is_kept_for_the_round(pass_phone, person):
    game = pass_phone(aloud=True).move("roll")
    for seat in (ANNE, JACK, JACK):
        aloud.finish_looking(game.id, game.user_id(seat), seat)
    with pytest.raises(Forbidden):
        aloud.finish_looking(game.id, person("jack").pk, MARY)
    assert game.table.ready == (ANNE, JACK)
    assert game.enter(JACK, 3, 3, MARY).confirm().move("roll").table.ready == ()


def test_someone_who_drops_out_is_left_out_of_the_next_game(pass_phone):
    game = pass_phone().move("roll")
    lobby, owner = game.lobby, game.lobby.host
    actions.drop_out(lobby, owner, JACK)
    assert game.table.state.places == (None, 3, None)
    with pytest.raises(Refusal):
        actions.drop_out(lobby, owner, JACK)
    game.play_out()
    assert names(Playing(starting.play_again(lobby, owner).game_id)) == ["Anne", "Mary"]


def test_bots_play_on_when_the_last_person_drops_out_during_a_reveal(pass_phone):
    game = pass_phone("Anne", bots=["bosun", "bosun"], ruleset="classic").move("roll")
    game.bid(1, 2)
    for move in ({"type": "bid", "quantity": 15, "face": 6}, {"type": "liar"}):
        change_game(game.id, lambda table, move=move: play.after_bot_move(table, table.turn, move))
    assert game.table.deadline is None
    actions.drop_out(game.lobby, game.lobby.host, ANNE)
    assert game.table.due == Due.NEXT_ROUND


def test_none_of_the_names_is_called_the_host(pass_phone):
    assert load_room(pass_phone().lobby.pk).host_name is None


def test_people_join_between_games_and_the_tally_knows_them_by_name(pass_phone):
    game = pass_phone("Anne", "Jack", dice=1)
    join = [game.lobby, game.lobby.host, [Player("Mary"), Player(" ANNE ")], None, {"dice": 1}]
    with pytest.raises(Conflict, match="once this game is over"):
        actions.start_next_game(*join)
    game.play_out()
    Playing(actions.start_next_game(*join).game_id).play_out()
    tally = load_room(game.lobby.pk).tally
    assert {row.name: row.games for row in tally} == {"ANNE": 2, "Jack": 1, "Mary": 1}
    assert sum(row.wins for row in tally) == 2


def test_the_tally_keeps_a_person_called_cook_apart_from_the_bot(pass_phone):
    lobby = pass_phone("Anne", "Cook", dice=1).play_out().lobby
    players = [Player("Anne"), Player(bot="cook")]
    Playing(
        actions.start_next_game(lobby, lobby.host, players, None, {"dice": 1}).game_id
    ).play_out()
    tally = load_room(lobby.pk).tally
    assert [row.games for row in tally if row.name == "Cook"] == [1, 1]


@pytest.mark.parametrize("stop", [actions.stop_game, lobbies.leave_lobby])
def test_nobody_wins_a_game_that_the_owner_ends(pass_phone, stop):
    game = pass_phone().move("roll")
    stop(game.lobby, game.lobby.host)
    assert game.game.status == Game.Status.ABORTED


def test_another_phone_cannot_take_a_seat(pass_phone, person):
    with pytest.raises(Conflict, match="one phone"):
        lobbies.join_lobby(pass_phone().lobby, person("jack"))


def test_a_table_counts_once_against_its_owners_limit(pass_phone, settings):
    settings.RATE_LIMITS = True
    for _ in range(MAX_LOBBIES_AT_ONCE):
        pass_phone()
    with pytest.raises(Refusal, match="10 lobbies"):
        pass_phone()
