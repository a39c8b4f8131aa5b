import pytest

from accounts.refusals import Conflict, Forbidden, NotFound, Refusal
from games.actions import hosting, lobbies, play, refereeing, starting
from games.engine import PRESETS
from games.models import Game, Ruleset
from games.training.ladder.actions.starting import start_duel
from tests.playing import race
from tests.training.ladder.climbing import FIRST, SECOND, THIRD, Duelling, duel


def test_it_is_an_untimed_duel_under_the_preset_whatever_the_admin_has_edited(anne, rulesets):
    Ruleset.objects.filter(slug="pirate").update(dice=2, wild_ones="always", listed=False)
    game = duel(anne)
    assert game.game.rules == PRESETS["pirate"].rules
    assert [(who.user_id, who.bot) for who in game.table.controllers] == [
        (anne.pk, ""),
        (None, FIRST),
    ]
    assert (game.table.turn, game.table.deadline) == (0, None)


def test_the_two_open_in_turn(anne):
    assert [duel(anne).resign().game.seats.get(user=anne).number for _ in range(3)] == [0, 1, 0]


def test_only_a_win_on_the_ladder_opens_the_next_rung(anne, sit_down):
    duel(anne).resign()
    elsewhere = Duelling(sit_down(anne, bots=[FIRST]).id)
    elsewhere.win()
    with pytest.raises(Forbidden, match="still closed"):
        start_duel(anne, SECOND)
    duel(anne).win()
    duel(anne).resign()
    with pytest.raises(Forbidden, match="still closed"):
        start_duel(anne, THIRD)
    assert duel(anne, SECOND).table.controllers[1].bot == SECOND


def test_an_unknown_opponent(anne):
    with pytest.raises(NotFound):
        start_duel(anne, "kraken")


def test_a_running_game_cannot_be_left_for_another(anne):
    duel(anne).win()
    running = duel(anne, SECOND)
    assert duel(anne, SECOND).id == running.id
    with pytest.raises(Conflict, match="Finish your ladder game"):
        start_duel(anne, FIRST)


def test_two_tabs_start_one_game(transactional_db, anne):
    one, other = race(*[lambda: start_duel(anne, FIRST)] * 2)
    assert one == other
    assert Game.objects.count() == 1


def test_tables_left_open_elsewhere_do_not_bar_the_way(anne, gather, monkeypatch):
    monkeypatch.setattr("games.actions.lobby_limits.MAX_LOBBIES_AT_ONCE", 1)
    gather(anne)
    assert duel(anne).game.running


def test_nobody_can_join_stand_in_pause_or_change_the_terms(anne, person):
    game = duel(anne)
    lobby = game.lobby
    for forbidden in (
        lambda: lobbies.join_lobby(lobby, person("jack")),
        lambda: refereeing.seat_stand_in(game.id, anne.pk, 0),
        lambda: refereeing.set_paused(game.id, anne.pk, paused=True),
    ):
        with pytest.raises(Refusal, match=r"players are fixed|Only the host"):
            forbidden()
    game.resign()
    for forbidden in (
        lambda: hosting.change_terms(lobby, anne, house_rules={"dice": 1}),
        lambda: hosting.add_bot(lobby, anne, "captain"),
        lambda: starting.play_again(lobby, anne),
        lambda: starting.start_game(lobby, anne),
    ):
        with pytest.raises(Forbidden, match="Only the host"):
            forbidden()


def test_a_token_cannot_move(anne):
    game, bid = duel(anne), {"type": "bid", "quantity": 1, "face": 2}
    with pytest.raises(Forbidden, match="only for people"):
        play.make_move(game.id, anne.pk, bid, game.table.version, by_token=True)
