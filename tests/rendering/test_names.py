import json

import pytest
from django.utils import translation

from accounts.actions import delete_account
from games.engine.packing import pack_table, unpack_table
from games.events import ROOM
from games.rendering.names import player_name
from games.rendering.room import room_regions
from games.selectors.home import HOME, load_home
from games.selectors.names import bot_name, numbered
from games.selectors.rooms import load_room
from tests.harness.pseudo_language import LANGUAGE, compiled_locale, pseudo, settings_for


@pytest.fixture
def pseudo_language(settings):
    for name, value in settings_for(compiled_locale()).items():
        setattr(settings, name, value)
    return translation.override(LANGUAGE)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Deleted player", pseudo("Deleted player")),
        (numbered(bot_name("bosun"), 2), pseudo("%(name)s 2") % {"name": pseudo("Bosun")}),
        (bot_name("cook"), pseudo("Cook")),
        ("Cook", "Cook"),
        ("Gunner 2", "Gunner 2"),
        ("Captain Anne", "Captain Anne"),
        ("Home", "Home"),  # A word that the catalogue has.
    ],
)
def test_only_the_names_that_the_site_gives_are_translated(pseudo_language, name, shown):
    with pseudo_language:
        assert player_name(name) == shown


def test_a_room_is_in_no_language_until_it_is_shown(pseudo_language, sit_down, person):
    lobby = sit_down("anne", "jack", bots=["bosun"], dice=1).play_out().lobby
    delete_account(person("jack"))
    room, home = load_room(lobby.pk), load_home()
    regions = room_regions(room, lobby.host_id)
    with pseudo_language:
        assert (load_room(lobby.pk), load_home()) == (room, home)
        assert room_regions(room, lobby.host_id) == regions
        assert pseudo("Deleted player") in str(regions["room_tally"])
        assert pseudo("Pirate Dice") in str(regions["room_title"])


def test_a_person_called_cook_is_told_from_the_bot_in_other_processes_too(
    pseudo_language, sit_down
):
    game = sit_down("Cook", bots=["cook"], dice=1)
    home = HOME.validate_json(HOME.dump_json(load_home()))
    table = unpack_table(json.loads(json.dumps(pack_table(game.table))))
    room = ROOM.validate_json(ROOM.dump_json(load_room(game.play_out().lobby.pk)))
    the_bot = pseudo("%(name)s 2") % {"name": pseudo("Cook")}
    with pseudo_language:
        for players in (home.running_games[0].players, table.controllers, room.members, room.tally):
            assert {player_name(one.name) for one in players} == {"Cook", the_bot}
