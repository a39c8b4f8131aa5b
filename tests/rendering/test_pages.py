from games.actions import chat, hosting, lobbies
from games.live.scene import load_scene


def changed_ids(before, after, viewer):
    """Checks that a page is sent just what differs, and says which regions those are."""
    was, sent = before.regions(viewer), after.changes_since(before, viewer)
    differing = {key: html for key, html in after.regions(viewer).items() if html != was[key]}
    assert sent.partition('<div id="announcer"')[0] == "".join(differing.values())
    return set(differing)


def test_a_page_is_sent_what_differs_and_nothing_else(sit_down, person):
    game = sit_down("anne", "jack", dice=1)
    lobby, (anne, jack, mary) = game.lobby, map(person, ["anne", "jack", "mary"])
    before, seen = load_scene(lobby.pk), set()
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
        after = load_scene(lobby.pk)
        for viewer in (anne.pk, jack.pk, mary.pk, None):
            seen |= changed_ids(before, after, viewer)
        before = after
    assert seen >= {"table_state", "table_result", "room_tally", "room_seats", "room_standing"}
