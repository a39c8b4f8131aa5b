import pytest

from accounts.models import User
from games.models import Kind, Lobby, Ruleset

TABLE = {"ruleset": "pirate", "size": 4}


def test_a_host_chooses_game_seats_clock_and_privacy(visit, rulesets):
    chosen = {"ruleset": "snyd", "size": 3, "turn_seconds": 45, "private": "on"}
    response = visit("anne").post("/lobbies/new/", chosen)
    lobby = Lobby.objects.get()
    assert response.url == lobby.get_absolute_url()
    assert (lobby.title, lobby.size, lobby.turn_seconds) == ("Snyd", 3, 45)
    assert (lobby.private, lobby.shake, lobby.host.name) == (True, True, "anne")


def test_any_setting_can_be_a_house_rule(visit, rulesets):
    house_rules = {"dice": 3, "wild_ones": "always", "bid_ones": False}
    visit("anne").post("/lobbies/new/", TABLE | house_rules | {"shake": "true", "faces": ""})
    lobby = Lobby.objects.get()
    assert (lobby.house_rules, lobby.shake) == (house_rules, True)


def test_a_visitor_hosts_as_a_guest(client, rulesets):
    client.post("/lobbies/new/", TABLE | {"nickname": " Anne "})
    host = Lobby.objects.get().host
    assert (host.name, host.is_guest) == ("Anne", True)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"stair": "true"}, "Stairs need ones to be always wild."),
        ({"dice": "9"}, "Dice each must be 1, 2, 3, 4, 5 or 6"),
        ({"size": "9"}, "A table has 2 to 8 seats."),
        ({"turn_seconds": "4"}, "The turn clock is 5 to 600 seconds."),
        ({"ruleset": "chess"}, "That game is not on offer here."),
        ({"nickname": "Bosun"}, "reserved name"),
    ],
)
def test_a_refused_table_says_why_keeps_the_form_and_makes_no_guest(
    client, rulesets, fields, reason
):
    page = client.post("/lobbies/new/", TABLE | {"nickname": "Anne", "faces": "4"} | fields)
    assert reason in page.text
    assert page.context["form"]["faces"].value() == "4"
    assert not Lobby.objects.exists()
    assert not User.objects.exists()


def test_a_link_fills_in_the_form_and_opens_nothing(client, rulesets):
    form = client.get("/lobbies/new/?ruleset=Snyd&dice=3&stair=off").context["form"]
    assert (form.chosen.slug, form["dice"].value(), form["stair"].value()) == ("snyd", "3", "false")
    assert not Lobby.objects.exists()


def test_only_staff_can_host_an_unlisted_ruleset(visit, rulesets):
    Ruleset.objects.filter(slug="pirate").update(listed=False)
    assert "not on offer" in visit("anne").post("/lobbies/new/", TABLE).text
    assert visit("jack", is_staff=True).post("/lobbies/new/", TABLE).status_code == 302


def test_practice_takes_one_click_and_no_sign_up(client, rulesets):
    page = client.post("/practice/", {"ruleset": "pirate"}, follow=True)
    lobby = Lobby.objects.get()
    assert (lobby.kind, lobby.playing, lobby.private) == (Kind.PRACTICE, True, True)
    assert lobby.host.is_guest
    assert "Open with" in page.text


def test_practice_at_no_such_game_makes_no_guest(client, rulesets):
    assert client.post("/practice/", {"ruleset": "chess"}).status_code == 422
    assert client.get("/practice/").status_code == 405
    assert not User.objects.exists()


def test_a_site_without_guests_asks_visitors_to_log_in(client, rulesets, settings):
    settings.GUESTS = False
    assert client.get("/lobbies/new/").url == "/accounts/login/?next=/lobbies/new/"
    assert client.post("/practice/", {"ruleset": "pirate"}).url.startswith("/accounts/login/")


@pytest.mark.parametrize(
    ("path", "fields", "reason"),
    [
        ("/lobbies/new/", {"nickname": "Bosun"}, "reserved name"),
        ("/lobbies/new/", {"size": "9"}, "A table has 2 to 8 seats."),
        ("/lobbies/new/", {"turn_seconds": "4"}, "The turn clock is 5 to 600 seconds."),
        ("/lobbies/new/", {"ruleset": ""}, "Choose a game to play."),
        ("/lobbies/new/", {"stair": "true"}, "Stairs need ones to be always wild."),
        ("/one-phone/", {"dice": "9"}, "Dice each must be"),
        ("/one-phone/", {"aloud": "perhaps"}, "perhaps"),
    ],
)
def test_an_error_is_shown_once(client, rulesets, path, fields, reason):
    assert client.post(path, TABLE | {"nickname": "Anne"} | fields).text.count(reason) == 1


@pytest.mark.parametrize(
    ("query", "private"),
    [
        ("", True),
        ("ruleset=snyd", True),
        ("private=true", True),
        ("private=nonsense", True),
        ("private=False", False),
        ("private=off", False),
        ("private=false&aloud=true", True),
    ],
)
def test_the_form_starts_private_unless_its_link_says_otherwise(client, rulesets, query, private):
    box = client.get(f"/lobbies/new/?{query}").context["form"]["private"]
    assert (" checked" in str(box)) == private


@pytest.mark.parametrize(("box", "private"), [({"private": "on"}, True), ({}, False)])
def test_a_table_is_public_if_its_host_unticks_private(visit, rulesets, box, private):
    visit("anne").post("/lobbies/new/", {"ruleset": "pirate", "size": 4} | box)
    assert Lobby.objects.get().private == private
