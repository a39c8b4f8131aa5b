import re
from copy import deepcopy

import pytest

from accounts.models import User
from games.actions import matchmaking, starting
from games.models import Game, Lobby, Ruleset, Ticket
from tests.playing import Playing

pytestmark = pytest.mark.usefixtures("rulesets", "frozen")


@pytest.fixture
def press_play(client_of, person):
    def press_play(name, **choices):
        client = client_of(person(name))
        assert client.post("/queue/", {"ruleset": "pirate"} | choices).url == "/queue/"
        return client

    return press_play


def picked(page):
    return re.findall(r'name="ruleset" value="(.*?)"[^>]* checked', page)


def words(response):
    return " ".join(response.text.split())


@pytest.mark.parametrize("nickname", ["", " Calico  Jack "])
def test_a_visitor_is_queued_as_a_guest_in_one_step(client, nickname):
    page = client.post("/queue/", {"ruleset": " Snyd", "nickname": nickname}, follow=True)
    guest = Ticket.objects.get(ruleset__slug="snyd").user
    assert "Finding a table" in page.text
    assert guest.is_guest
    assert guest.name == "Calico Jack" if nickname else guest.name.istitle()


def test_where_guests_are_off_a_visitor_logs_in_and_keeps_their_choice(client, settings):
    settings.GUESTS = False
    answer = client.post("/queue/", {"ruleset": "snyd", "size": "3"})
    assert answer.url == "/accounts/login/?next=/queue/%3Fruleset%3Dsnyd%26size%3D3"
    assert not User.objects.exists()
    assert picked(client.get("/queue/?ruleset=snyd&size=3").text) == ["snyd"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"size": "9"}, "2 to 8 seats"),
        ({"size": "many"}, "2 to 8 seats"),
        ({"ruleset": ""}, "Choose a game"),
        ({"ruleset": "poker"}, "not on offer here"),
        ({"nickname": "<b>"}, "A name can"),
    ],
)
def test_bad_input_is_explained_and_what_was_typed_is_kept(client, typed, reason):
    page = client.post("/queue/", {"ruleset": "snyd", "nickname": "Anne"} | typed)
    assert (page.status_code, reason in page.text) == (422, True)
    assert picked(page.text) == ["snyd"] or "ruleset" in typed
    assert not Ticket.objects.exists()


def test_the_page_counts_who_else_is_waiting_and_the_time_left(press_play, frozen):
    anne = press_play("anne", size=5)
    frozen.shift(6)
    press_play("jack", size=5)
    press_play("mary", ruleset="snyd")
    news = words(anne.post("/queue/status/"))
    assert "1 other</strong> is waiting for this game." in news
    assert 'Snyd</b> <span class="tag good">1 waiting' in news
    assert "Denmark · Shed your dice" in news
    assert "Starts within 9 s" in news


def test_the_picker_shows_where_people_are_waiting(press_play, client, person, rulesets):
    press_play("anne", ruleset="calza", size=5)
    press_play("jack", ruleset="calza", size=5)
    press_play("mary", ruleset="*", size=2)
    matchmaking.join_queue(person("robot"), rulesets["snyd"], program=True)
    for path in ("/queue/", "/queue/games/"):
        shown = client.get(path).text.partition("more-games")[0]
        counts = re.findall(r'id="([\w-]+)"[^>]*><span class="tag good">(\d)', shown)
        assert counts == [("any_game_waiting", "1"), ("waiting_calza", "2")]
    assert [picked(client.get(f"/queue/?ruleset={s}").text) for s in ("", "*")] == [
        ["pirate"],
        ["*"],
    ]


def test_a_trial_that_staff_wait_for_is_not_given_away(press_play, person):
    Ruleset.objects.create(slug="trial", name="Trial", listed=False)
    person("admin", is_staff=True)
    press_play("admin", ruleset="trial")
    assert "Trial" not in press_play("anne").get("/queue/").text


def test_a_page_for_any_game_turns_to_the_rules_and_then_to_the_table(press_play):
    anne, jack = press_play("anne", ruleset="stars"), press_play("jack", ruleset="*")
    assert "1 other</strong> is waiting." in words(jack.get("/queue/"))
    matchmaking.make_matches()
    assert "Someone at it is reading the rules" in anne.post("/queue/status/").text
    assert jack.post("/queue/status/")["HX-Redirect"] == "/queue/"
    page = jack.get("/queue/").text
    assert ("Your game is Stars" in page, "rules-card" in page) == (True, True)
    poll = re.search(r'hx-post="(/queue/status/.*?)"', page)[1]
    assert "You have 30 s to read" in jack.post(poll).text
    jack.post("/queue/ready/")
    matchmaking.make_matches()
    assert jack.post(poll)["HX-Redirect"] == Lobby.objects.get().get_absolute_url()


def test_a_reader_whose_game_changes_is_shown_the_new_rules_and_told_why(press_play):
    anne, jack = press_play("anne", ruleset="stars"), press_play("jack", ruleset="*")
    matchmaking.make_matches()
    poll = re.search(r'hx-post="(/queue/status/.*?)"', jack.get("/queue/").text)[1]
    anne.post("/queue/cancel/")
    press_play("mary", ruleset="dudo")
    matchmaking.make_matches()
    page = jack.get(jack.post(poll)["HX-Redirect"]).text
    assert ("Your game is Dudo" in page, "Your game has changed" in page) == (True, True)


def test_only_open_lobbies_that_fit_are_offered(press_play, gather, sit_down, person):
    fitting = gather("jack", size=3)
    gather("jack", size=3, private=True)
    gather("jack", size=3, ruleset="snyd")
    gather("jack", size=4)
    gather("jack", "mary", "will", size=3)
    sit_down("jack", "mary", size=3)
    gather("pest", size=3)
    person("anne").blocks.create(blocked=person("pest"))
    page = press_play("anne", size=3).get("/queue/")
    assert page.context["lobbies"] == [fitting]
    assert fitting.get_absolute_url() in page.text


def test_a_match_leads_to_its_table_from_every_door(press_play):
    anne = press_play("anne")
    press_play("jack")
    matchmaking.make_matches()
    table = Lobby.objects.get().get_absolute_url()
    assert anne.post("/queue/status/")["HX-Redirect"] == table
    assert anne.get("/queue/").url == table
    assert anne.post("/queue/cancel/").url == table
    assert anne.post("/queue/bots/", {"level": "bosun"}).url == table
    again = anne.post("/queue/", {"ruleset": "snyd"}, follow=True)
    assert again.redirect_chain[-1][0] == table
    assert "still in this quick match" in again.text
    assert Game.objects.count() == 1


def test_a_double_tap_on_play_makes_one_guest_who_is_not_told_off(client, press_play):
    token = str(client.get("/queue/").context["csrf_token"])
    form, cookies = {"ruleset": "pirate", "csrfmiddlewaretoken": token}, deepcopy(client.cookies)
    client.post("/queue/", form)
    client.cookies = cookies  # The browser drops the first answer.
    press_play("jack")
    matchmaking.make_matches()
    page = client.post("/queue/", form, follow=True)
    assert User.objects.filter(is_guest=True).count() == 1
    assert page.redirect_chain[-1][0] == Lobby.objects.get().get_absolute_url()
    assert "still in this quick match" not in page.text


def test_a_link_to_a_ruleset_that_is_not_offered_says_so(client):
    assert "not on offer here" in client.get("/queue/?ruleset=poker").text
    client.post("/queue/", {"ruleset": "poker"})
    assert not User.objects.exists()


def test_someone_in_a_live_game_is_warned_and_shown_the_way_back(sit_down, client_of, person):
    table, anne = sit_down().lobby.get_absolute_url(), client_of(person("anne"))
    warning = anne.post("/queue/", {"ruleset": "snyd"}, follow=True).text
    assert "in the middle of a game of Pirate Dice" in warning
    assert (f'href="{table}"' in warning, picked(warning)) == (True, ["snyd"])
    assert not Ticket.objects.exists()

    waiting = anne.post("/queue/", {"ruleset": "snyd", "anyway": "yes"}, follow=True).text
    assert ("Finding a table" in waiting, f'value="{table}"' in waiting) == (True, True)
    assert anne.post("/queue/cancel/", {"next": table}).url == table
    assert not Ticket.objects.exists()


def test_a_game_that_needs_them_no_longer_is_no_hindrance(press_play, sit_down, frozen):
    sit_down("anne", bots=["bosun"])
    frozen.shift(16 * 60)
    sit_down("anne", "jack", "mary").move("leave", 0)
    assert "middle of a game" not in press_play("anne").get("/queue/").text


def test_the_queue_names_those_with_whom_a_game_would_be_unrated(press_play, rulesets, person):
    for played in range(1, 4):
        lobby = starting.start_match(rulesets["pirate"], [person("anne"), person("jack")])
        Playing(lobby.game_id).move("leave")
        page = press_play("anne").get("/queue/").text
        assert ("if it is with: <bdi>jack</bdi>" in page) == (played == 3)


def test_cancel_goes_home_and_another_tab_is_told(press_play):
    anne = press_play("anne")
    assert anne.post("/queue/cancel/").url == "/"
    assert "no longer in the queue" in anne.get(anne.post("/queue/status/")["HX-Redirect"]).text


def test_a_poll_takes_a_fixed_number_of_queries(press_play, gather, django_assert_num_queries):
    anne = press_play("anne")
    for name in ("jack", "mary", "will"):
        gather(name)
        press_play(name)
    with django_assert_num_queries(6):
        anne.post("/queue/status/")
