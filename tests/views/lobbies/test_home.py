import re

import pytest

from games.actions import lobbies, starting
from games.models import Ruleset, Ticket
from games.rendering.room import home_regions
from games.selectors.home import SHOWN, load_home


def test_a_visitor_is_shown_the_game_with_pirate_dice_and_snyd_first(client, rulesets):
    page = client.get("/")
    assert [ruleset.slug for ruleset in page.context["headliners"]] == ["pirate", "snyd"]
    for words in ("Learn it in a minute", 'action="/queue/"', "No open tables just now"):
        assert words in page.text


def test_play_now_needs_nothing_but_its_own_fields(client, rulesets):
    form = client.get("/").text.partition('class="play-now"')[2].partition("</form>")[0]
    client.post("/queue/", dict(re.findall(r'name="(\w+)" value="(.*?)"', form)))
    ticket = Ticket.objects.get()
    assert (ticket.ruleset.slug, ticket.size, ticket.user.is_guest) == ("pirate", None, True)


def test_the_home_page_stands_with_no_game_on_offer(client, rulesets):
    Ruleset.objects.update(listed=False)
    page = client.get("/").text
    assert "Pirate Dice" not in page
    assert all(f'id="{region}"' in page for region in home_regions(load_home()))
    assert client.get("/lobbies/new/").status_code == 409


def test_only_public_tables_with_a_free_seat_are_offered(gather, sit_down, person):
    wanted = gather("anne", "jack", size=3)
    closed = gather("will")
    lobbies.leave_lobby(closed, person("will"))
    others = [gather("mary", private=True), gather("ann", "bo", size=2), sit_down().lobby, closed]

    listed = str(home_regions(load_home())["open_lobbies"])
    assert f"/lobbies/{wanted.code}/join/" in listed
    assert "2 of 3 seats" in listed
    assert not any(lobby.code in listed for lobby in others)
    assert load_home().open_count == 1


def test_only_running_public_games_are_listed_to_watch(sit_down):
    public, private, over = sit_down(), sit_down(private=True), sit_down(dice=1).play_out()
    listed = str(home_regions(load_home())["running_games"])
    assert [game.lobby.code in listed for game in (public, private, over)] == [True, False, False]


def test_the_lists_are_short_and_take_five_queries(gather, sit_down, django_assert_num_queries):
    for n in range(SHOWN + 1):
        gather(f"host{n}", bots=["bosun"])
        sit_down(f"host{n}", bots=["bosun"])
    with django_assert_num_queries(5):
        regions = {name: str(region) for name, region in home_regions(load_home()).items()}
    assert regions["open_lobbies"].count("<li>") == regions["running_games"].count("<li>") == SHOWN
    assert f"<b>{SHOWN + 1}</b> to join" in regions["open_count"]


def test_the_lists_and_the_masthead_show_portraits(visit, person, gather, sit_down):
    for name in ("anne", "jack"):
        person(name, portrait="crab")
    gather("anne", "jack", bots=["bosun"], size=4)
    sit_down("anne", "jack", bots=["bosun"])
    regions = home_regions(load_home())
    for name in ("open_lobbies", "running_games"):
        anne, jack, bot = re.findall(r'data-portrait="(\w+)"', str(regions[name]))
        assert (anne, bot) == ("crab", "bosun")
        assert jack not in (anne, bot)
    assert str(regions["open_lobbies"]).count("free-seat") == 1
    assert 'data-portrait="crab"' in visit("jack").get("/about/").text.partition("<main")[0]


def test_the_way_back_puts_a_running_game_first(visit, gather, sit_down):
    running = sit_down("anne", "jack", private=True).lobby
    waiting = gather("anne", private=True)
    page = visit("anne").get("/")
    assert re.findall(r'id="back_to_(\w+)"', page.text) == [running.code, waiting.code]
    assert "Back to the game" in page.text
    assert running.code not in visit("mary").get("/").text


def test_there_is_no_way_back_to_a_finished_quick_match(visit, rulesets, person):
    lobby = starting.start_match(rulesets["pirate"], [person("anne"), person("jack")])
    assert visit("anne").get("/").context["yours"] == [lobby]
    lobbies.leave_lobby(lobby, person("jack"))
    assert visit("anne").get("/").context["yours"] == []


@pytest.mark.parametrize(
    "typed",
    ["AB0C1D", " ab0 c1d ", "abo-cld", "ABOCID", "https://dice.example/lobbies/AB0C1D/tv/?x=1"],
)
def test_a_code_is_found_however_it_is_typed(client, gather, typed):
    lobby = gather("anne", private=True)
    lobby.code = "AB0C1D"
    lobby.save()
    assert client.get("/join/", {"code": typed}).url == "/lobbies/AB0C1D/"


@pytest.mark.parametrize(
    "typed", ["https://{}/", "{}", "Join us: http://{}/?from=chat. Tonight!", "<https://{}>"]
)
def test_another_link_to_this_site_is_followed(client, db, typed):
    found = client.get("/join/", {"code": typed.format("TestServer/crews/AB0C1D2E3F")})
    assert found.url == "/crews/AB0C1D2E3F/"


NOT_PAGES = ["testserver/no/such/", "testserver//dice.example/", "https://not-testserver/crews/A/"]


@pytest.mark.parametrize("typed", ["ZZZZZZ", "\0", "<b>", *NOT_PAGES])
def test_a_wrong_code_is_kept_to_be_corrected(client, db, typed):
    page = client.get("/join/", {"code": typed})
    assert page.status_code == 404
    assert "No table or tournament has that code" in page.text
    assert page.context["typed"] == typed
