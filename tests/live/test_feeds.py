from games.live.feeds import LobbyFeed
from games.live.scene import load_scene


def test_an_older_version_never_overwrites_a_newer(sit_down):
    game = sit_down()
    older, newer = game.table.snapshot(), game.bid(2, 5).table.snapshot()
    feed = LobbyFeed(game.lobby.pk)
    feed.scene = load_scene(feed.lobby_id)
    feed.offer(older)
    assert feed.scene.game == newer


def test_drawing_a_move_for_everyone_reads_no_database(sit_down, django_assert_num_queries):
    game = sit_down()
    scene, moved = load_scene(game.lobby.pk), game.bid(2, 5).table.snapshot()
    with django_assert_num_queries(0):
        drawn = [scene.with_game(moved).regions(user_id) for user_id in (*moved.user_ids, None)]
    assert len({regions["table_hand"] for regions in drawn}) == 3
