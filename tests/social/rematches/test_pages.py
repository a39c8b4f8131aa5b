import pytest
from django.utils import translation

from accounts.models import User
from games.rendering.room import room_regions
from games.selectors.rooms import load_room
from games.social.rendering import knocks_region
from tests.harness.pseudo_language import (
    LANGUAGE,
    Reader,
    compiled_locale,
    is_english,
    is_glued,
    settings_for,
)

HTMX = {"HX-Request": "true"}


@pytest.fixture
def visit(client_of, person):
    return lambda name: client_of(person(name))


def regions(game, user):
    return room_regions(load_room(game.lobby.pk), user and user.pk)


def test_players_get_the_panel_and_spectators_the_queue(duel, person, challenge):
    player, spectator = (str(regions(duel, who)["room_again"]) for who in (person("anne"), None))
    assert ("Rematch" in player, "New opponent" in player) == (True, True)
    assert ("Rematch" in spectator, "Play a quick match" in spectator) == (False, True)
    for who in (person("anne"), None):
        assert "/queue/" not in str(regions(challenge(), who)["room_again"])


def test_the_games_end_and_each_answer_change_the_version_and_leave_the_panel(match, person):
    game, anne = match(), person("anne")
    seen = [regions(game, anne), regions(game.finish(), anne), regions(game.agree("jack"), anne)]
    assert len({str(each["room_version"]) for each in seen}) == 3
    assert len({str(each["room_again"]) for each in seen}) == 1


def test_a_tap_at_the_table_stays_and_one_on_a_knock_leads_there(duel, visit):
    path = f"/games/{duel.id}/rematch/agree/"
    assert visit("anne").post(path, headers=HTMX).status_code == 204
    answer = visit("jack").post(path, {"knock": 1}, headers=HTMX)
    assert answer["HX-Redirect"] == duel.rematch.lobby.get_absolute_url()
    assert visit("jack").get(f"/games/{duel.id}/rematch/", headers=HTMX).status_code == 204


def test_only_the_games_players_may_look_or_answer(duel, visit):
    mary, path = visit("mary"), f"/games/{duel.agree('anne').id}/rematch/"
    answers = [mary.get(path), *(mary.post(f"{path}{to}/") for to in ("agree", "decline"))]
    assert [answer.status_code for answer in answers] == [403] * 3


def test_a_name_stays_text_in_the_panel_and_the_knock(match, visit, person):
    guest = User.objects.create(is_guest=True, nickname="<i>%(names)s")
    ended = match("anne", guest).finish().agree(guest)
    panel = visit("anne").get(f"/games/{ended.id}/rematch/", headers=HTMX).text
    for html in (panel, str(knocks_region(person("anne").pk))):
        assert "&lt;i&gt;%(names)s" in html
        assert "unrated" in html


def test_the_panel_and_the_knock_are_translated(match, visit, person, settings):
    for name, value in settings_for(compiled_locale()).items():
        setattr(settings, name, value)
    names, pages = ("Анна", "Яков", "Мария", "Фёдор"), []

    def look(ended, *names):
        with translation.override(LANGUAGE):
            for name in names:
                path, headers = f"/games/{ended.id}/rematch/", HTMX | {"Accept-Language": LANGUAGE}
                pages.append(visit(name).get(path, headers=headers).text)
                pages.append(str(knocks_region(person(name).pk)))

    ended = match(*names).finish().again().finish()
    look(ended.agree(names[0]), *names[:2])
    look(ended.agree(names[1]).decline(names[2]).decline(names[0]), *names)
    look(match(*names[:2]).finish(), *names[:2])
    lines = {line for page in pages for line in Reader(page).lines}
    assert [line for line in lines if is_english(line) or is_glued(line)] == []
