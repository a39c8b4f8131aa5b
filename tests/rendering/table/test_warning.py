"""The warning before the timeout that forfeits."""

from games.actions import play
from games.rendering.pages import LobbyPage
from games.selectors.rooms import load_room


def warned(game):
    room, table = load_room(game.lobby.pk), game.table
    pages = [LobbyPage(who.user_id).regions(room, table) for who in table.controllers]
    return ["you forfeit" in str(regions["table_warning"]) for regions in pages]


def let_anne_run_out(game):
    timeouts = game.table.controllers[0].timeouts
    while game.table.controllers[0].timeouts == timeouts:
        if game.table.due == "timeout" and game.table.turn != 0:
            game.move(**game.view(game.table.turn)["you"]["moves"][0])
        else:
            game.meet_deadline()
    return game


def test_only_the_player_whose_next_timeout_forfeits_is_warned(sit_down):
    game = sit_down("anne", "jack", "mary")
    assert warned(let_anne_run_out(game)) == [False, False, False]
    assert warned(let_anne_run_out(game)) == [True, False, False]
    assert warned(let_anne_run_out(game)) == [False, False, False]
    assert game.table.state.left == (0,)


def test_the_warning_goes_once_they_are_back(sit_down):
    game = let_anne_run_out(let_anne_run_out(sit_down()))
    play.come_back(game.id, game.user_id(0))
    assert warned(game) == [False, False]


def test_nobody_is_warned_once_there_is_no_clock(sit_down):
    game = let_anne_run_out(let_anne_run_out(sit_down("anne", "jack", bots=["deckhand"])))
    assert warned(game)[0]
    assert not warned(game.move("leave", seat=1))[0]
