import pytest
from django.utils import translation

from accounts.actions import delete_account
from games.rendering.names import player_name
from games.rendering.room import room_regions
from games.selectors.home import load_home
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
        ("Bosun 2", pseudo("%(name)s 2") % {"name": pseudo("Bosun")}),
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
