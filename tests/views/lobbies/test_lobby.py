import re

import pytest
import segno

from accounts.models import Block, User
from games.actions import chat, hosting, lobbies, starting
from games.models import Lobby, Member
from tests.playing import Playing


def standing(page):
    return re.search(r'data-standing="(\w+)"', page.text)[1]


def names(lobby):
    return [str(member) for member in lobby.members.all()]


def test_a_code_typed_loosely_leads_to_the_one_address(client, gather):
    lobby = gather("anne")
    loose = f"{lobby.code[:3]}-{lobby.code[3:]}".lower()
    assert client.get(f"/lobbies/{loose}/").url == lobby.get_absolute_url()
    assert client.get(f"/lobbies/{loose}/tv/").url == f"{lobby.get_absolute_url()}tv/"
    assert client.get("/lobbies/ZZZZZZ/").status_code == 404


def test_opening_the_link_shows_the_house_rules_and_seats_nobody(visit, gather):
    lobby = gather("anne", dice=3)
    page = visit("jack").get(lobby.get_absolute_url())
    for words in ("Pirate Dice, house rules", "three dice", "/rules/pirate/?dice=3", lobby.seal):
        assert words in page.text
    assert lobby.seed not in page.text
    assert (standing(page), names(lobby)) == ("welcome", ["anne"])


@pytest.mark.parametrize(
    ("host", "origin"),
    [("localhost:8000", "http://192.168.1.5:8000"), ("dice.example", "http://dice.example")],
)
def test_the_link_and_qr_code_work_on_a_friends_phone(client, gather, settings, host, origin):
    settings.LAN_URL, settings.ALLOWED_HOSTS = "http://192.168.1.5:8000", ["*"]
    path = gather("anne").get_absolute_url()
    page = client.get(path, headers={"Host": host})
    squares = re.search(r' d="(.+?)"', segno.make_qr(origin + path, error="m").svg_inline())[1]
    assert f'value="{origin}{path}"' in page.text
    assert squares in page.text


def test_a_friend_is_seated_as_a_guest_by_a_nickname(client, gather):
    lobby = gather("anne", private=True)
    page = client.post(f"{lobby.get_absolute_url()}join/", {"nickname": "Jack"}, follow=True)
    assert (standing(page), names(lobby)) == ("seated", ["anne", "Jack"])


@pytest.mark.parametrize(
    ("nickname", "bots", "reason"),
    [
        ("ANNE", [], "Someone at this table has that name."),
        ("<Jack>", [], "contain “&lt;”"),
        ("Jack", ["bosun"], "Every seat at this table is taken."),
    ],
)
def test_a_refused_nickname_is_kept_and_makes_no_guest(client, gather, nickname, bots, reason):
    lobby = gather("anne", size=2, bots=bots)
    page = client.post(f"{lobby.get_absolute_url()}join/", {"nickname": nickname})
    assert page.status_code in (409, 422)
    assert reason in page.text
    assert page.context["nickname"] == nickname
    assert not User.objects.filter(is_guest=True).exists()


def test_join_on_the_home_page_seats_a_player_and_asks_a_visitor_for_a_name(press, gather):
    lobby = gather("anne")
    for name in ("jack", None):
        assert press(name, lobby, "join")["HX-Redirect"] == lobby.get_absolute_url()
    assert names(lobby) == ["anne", "jack"]


def test_whoever_misses_the_last_seat_is_told_and_watches(client_of, person, gather):
    url = gather("anne", "jack", size=2).get_absolute_url()
    mary = client_of(person("mary"))
    page = mary.get(mary.post(f"{url}join/", headers={"HX-Request": "true"})["HX-Redirect"])
    assert "Every seat at this table is taken." in page.text
    assert standing(page) == "full"


def test_a_removed_person_and_a_closed_lobby_are_explained(visit, gather, person):
    lobby = gather("anne", "jack")
    url = lobby.get_absolute_url()
    hosting.remove_member(lobby, lobby.host, lobby.members.get(user=person("jack")).pk)
    assert "The host has removed you" in visit("jack").get(url).text
    assert visit("anne").post(f"{url}leave/").url == "/"
    assert "This table has closed" in visit("jack").get(url).text


def test_a_latecomer_watches_and_is_in_the_next_game(press, visit, sit_down):
    game = sit_down(dice=1)
    lobby = game.lobby
    press("mary", lobby, "join")
    assert "You have a seat in the next game." in visit("mary").get(lobby.get_absolute_url()).text
    game.play_out()
    assert press("jack", lobby, "again").text == "Only the host can start the next game."
    assert press("anne", lobby, "again").status_code == 204
    assert Lobby.objects.get().game.seats.count() == 3


def test_the_tally_counts_the_evenings_games(visit, sit_down, person):
    lobby = sit_down(dice=1).lobby
    lobbies.leave_lobby(lobby, person("jack"))
    lobbies.join_lobby(lobby, person("jack"))
    starting.play_again(lobby, person("anne"))
    lobbies.leave_lobby(lobby, person("jack"))
    tally = visit("anne").get(lobby.get_absolute_url()).context["regions"]["room_tally"]
    assert re.findall(r">(anne|jack|\d)<", str(tally)) == ["anne", "2", "2", "jack", "0", "2"]


def test_anyone_seated_may_play_again_while_the_host_is_away(visit, sit_down, person):
    url = sit_down("anne", "jack", "mary", dice=1).play_out().lobby.get_absolute_url()
    assert 'id="play_again"' not in visit("jack").get(url).text
    Member.objects.filter(user=person("anne")).update(away=True)
    assert 'id="play_again"' in visit("jack").get(url).text


def test_a_quick_match_has_no_waiting_room_and_plays_again_through_the_queue(
    visit, rulesets, person
):
    lobby = starting.start_match(rulesets["snyd"], [person("anne"), person("jack")])
    Playing(lobby.game_id).play_out()
    page = visit("anne").get(lobby.get_absolute_url())
    assert 'action="/queue/"' in str(page.context["regions"]["room_again"])
    assert f"{lobby.code}/join/" not in visit("mary").get(lobby.get_absolute_url()).text


def test_the_rules_at_a_table_are_its_games_own(visit, sit_down, rulesets):
    url = sit_down().lobby.get_absolute_url()
    Lobby.objects.update(settings=rulesets["snyd"].rules.as_dict())
    assert "Nothing is wild" in str(visit("anne").get(url).context["regions"]["room_rules"])


def test_chat_stays_text_and_leaves_out_the_muted(visit, gather, person):
    lobby = gather("anne", "jack", "mary")
    chat.say(lobby, person("jack").pk, "<b>ahoy</b>")
    chat.say(lobby, person("mary").pk, "something rude")
    Block.objects.create(blocker=person("anne"), blocked=person("mary"))
    page = visit("anne").get(lobby.get_absolute_url())
    assert "&lt;b&gt;ahoy" in page.text
    assert "something rude" not in page.text
    assert page.context["muted"] == [person("mary")]


def test_the_tv_shows_a_player_what_it_shows_anyone(visit, sit_down):
    url = sit_down().lobby.get_absolute_url()
    public = visit().get(f"{url}tv/").context["regions"]
    assert visit("anne").get(f"{url}tv/").context["regions"] == public
    assert visit("anne").get(url).context["regions"]["table_hand"] != public["table_hand"]


@pytest.mark.parametrize("view", ["", "tv/"])
@pytest.mark.parametrize("kind", ["waiting", "playing", "practice", "matched"])
def test_every_region_has_one_place_on_the_page(visit, gather, person, rulesets, kind, view):
    if kind == "practice":
        lobby = starting.start_practice(person("anne"), rulesets["dudo"], ["bosun"])
    elif kind == "matched":
        lobby = starting.start_match(rulesets["dudo"], [person("anne")], ["bosun"])
    else:
        lobby = gather("anne", "jack")
    if kind == "playing":
        starting.start_game(lobby, lobby.host)
    page = visit("anne").get(lobby.get_absolute_url() + view)
    ids = re.findall(r'\sid="([^"]+)"', page.text)
    assert len(ids) == len(set(ids))
    assert {*page.context["regions"], "chat_lines"} <= set(ids)


@pytest.mark.parametrize("view", ["", "tv/"])
@pytest.mark.parametrize(
    ("host", "lan_url", "hinted"),
    [
        ("localhost:8000", "", True),
        ("127.0.1.1:8000", "", True),
        ("[::1]:8000", "", True),
        ("localhost:8000", "http://192.168.1.5:8000", False),
        ("192.168.1.5:8000", "", False),
        ("dice.example", "", False),
    ],
)
def test_an_address_that_no_phone_can_reach_says_so(
    client, gather, settings, view, host, lan_url, hinted
):
    settings.LAN_URL, settings.ALLOWED_HOSTS = lan_url, ["*"]
    page = client.get(gather("anne").get_absolute_url() + view, headers={"Host": host})
    assert page.text.count(">--lan<") == hinted * page.text.count('class="qr"')


def test_someone_who_comes_for_the_next_game_starts_in_the_waiting_room(visit, sit_down, person):
    lobby = sit_down(dice=1).play_out().lobby
    lobby.members.create(user=person("mary"), position=9)
    pages = [visit(name).get(lobby.get_absolute_url()).text for name in ("anne", "mary", "watcher")]
    assert ["data-dismissed" in page for page in pages] == [False, True, False]
