import pytest

from accounts.actions import delete_account
from accounts.models import User
from games.models import Game, Kind, Lobby, Ruleset
from games.one_phone import actions

BOSUN = {"bot": "bosun"}


def form_of(*players, **fields):
    """Each player is a name, or the fields of a row."""
    form = {"ruleset": "snyd", "players-TOTAL_FORMS": len(players), "players-INITIAL_FORMS": 0}
    for number, player in enumerate(players):
        row = {"name": player} if isinstance(player, str) else player
        form |= {f"players-{number}-{key}": value for key, value in row.items()}
    return form | fields


def seated(lobby):
    lobby.refresh_from_db()
    return [seat.name or seat.bot for seat in lobby.game.seats.all()]


def shown(page):
    return [row["name"].value() or row["bot"].value() or "" for row in page.context["form"].rows]


def change_url(lobby):
    return f"/one-phone/{lobby.code}/"


@pytest.fixture
def owner(client_of, person, rulesets):
    return client_of(person("owner"))


def test_a_visitor_types_names_and_plays_aloud_as_a_guest(client, rulesets):
    response = client.post("/one-phone/", form_of(" Anne ", "", "Søren  Å", " ", "美咲"))
    lobby = Lobby.objects.get()
    assert response.url == lobby.get_absolute_url()
    assert seated(lobby) == ["Anne", "Søren Å", "美咲"]
    assert (lobby.kind, lobby.title, lobby.rules.aloud) == (Kind.ONE_PHONE, "Snyd", True)
    assert lobby.host.is_guest
    assert client.session["_auth_user_id"] == str(lobby.host_id)


def test_bots_sit_anywhere_and_make_tapping_the_default(owner):
    owner.post("/one-phone/", form_of(BOSUN, "Anne", {"bot": "deckhand"}, "Jack"))
    lobby = Lobby.objects.get()
    assert seated(lobby) == ["bosun", "Anne", "deckhand", "Jack"]
    assert not lobby.rules.aloud


def test_any_ruleset_can_be_tapped_with_house_rules(owner):
    owner.post("/one-phone/", form_of("Anne", "Jack", ruleset="dudo", dice=2, aloud="false"))
    lobby = Lobby.objects.get()
    assert (lobby.ruleset_slug, lobby.house_rules) == ("dudo", {"dice": 2})
    assert "aloud" not in lobby.settings


@pytest.mark.parametrize(
    ("players", "fields", "reason"),
    [
        (["Anne", ""], {}, "A game needs 2 to 8 players"),
        ([BOSUN, BOSUN], {}, "not only bots"),
        (list("ABCDEFGHJ"), {}, "A game needs 2 to 8 players"),
        (["Anne", BOSUN], {"aloud": "true"}, "A bot cannot hear a bid"),
        (["Anne", {"bot": "admiral"}], {}, "navigator, bosun or captain."),
        (["Anne", "Jack"], {"aloud": "maybe"}, "Bid aloud must be false or true"),
        (["Anne", "Jack"], {"wild_ones": "never"}, "Stairs need ones to be always wild."),
        (["Anne", "Jack"], {"ruleset": "chess"}, "That game is not on offer here."),
    ],
)
def test_a_refused_table_says_why_loses_nothing_and_makes_no_guest(
    client, rulesets, players, fields, reason
):
    page = client.post("/one-phone/", form_of(*players, faces="5", **fields))
    assert reason in page.text
    assert shown(page) == [one if isinstance(one, str) else one["bot"] for one in players]
    assert page.context["form"]["faces"].value() == "5"
    assert not Lobby.objects.exists()
    assert not User.objects.exists()
    assert "_auth_user_id" not in client.session


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("ANNE", "Two players are called “ANNE”."),
        ("Bosun", "reserved name"),
        ("<b>", "A name can't contain “<”."),
        ("W" * 25, "A name can be 24 characters long; this is 25."),
    ],
)
def test_a_bad_name_is_refused_on_its_own_row_which_gets_the_focus(owner, name, reason):
    page = owner.post("/one-phone/", form_of("Anne", "", name, "Jack"))
    rows = page.context["form"].rows
    assert [bool(row.errors) for row in rows] == [False, False, True, False]
    assert reason in rows[2].errors["name"][0]
    assert "autofocus" in str(rows[2]["name"])


def test_a_form_without_its_players_says_so(owner):
    assert "The list of players is missing." in owner.post("/one-phone/", {"ruleset": "snyd"}).text


def test_the_form_starts_on_snyd_aloud_with_no_clock_or_shaking_to_choose(client, rulesets):
    page = client.get("/one-phone/")
    form = page.context["form"]
    assert (form.chosen.slug, form.is_aloud(), shown(page)) == ("snyd", True, ["", ""])
    assert not form.fields.keys() & {"shake", "turn_seconds"}


def test_without_snyd_it_starts_on_the_first_game(client, rulesets):
    Ruleset.objects.filter(slug="snyd").update(listed=False)
    assert client.get("/one-phone/").context["form"].chosen.slug == "pirate"


def test_a_link_fills_in_the_rules_and_decides_how_to_bid(client, rulesets):
    form = client.get("/one-phone/?ruleset=Dudo&dice=3&aloud=no").context["form"]
    assert (form.chosen.slug, form["dice"].value(), form["aloud"].value()) == ("dudo", "3", "false")
    assert not form["undecided"].value()


def test_the_last_games_names_are_remembered_for_their_owner_alone(
    frozen, owner, client, pass_phone
):
    pass_phone("Old", "Older")
    frozen.shift(60)
    pass_phone("Mary", "Anne", bots=["bosun"])
    frozen.shift(60)
    pass_phone("Olga", "Sven", owner="other")
    Lobby.objects.all().delete()
    assert shown(owner.get("/one-phone/")) == ["Mary", "Anne", ""]
    assert shown(client.get("/one-phone/")) == ["", ""]


def test_eight_remembered_names_leave_no_blank_row(owner, pass_phone):
    pass_phone(*"ABCDEFGH")
    assert shown(owner.get("/one-phone/")) == list("ABCDEFGH")


def test_a_site_without_guests_asks_visitors_to_log_in(client, rulesets, settings):
    settings.GUESTS = False
    assert client.get("/one-phone/").url == "/accounts/login/?next=/one-phone/"


def test_the_home_page_and_a_rules_card_lead_here(client, rulesets):
    assert 'href="/one-phone/"' in client.get("/").text.partition("<main")[2]
    assert 'href="/one-phone/?ruleset=dudo&amp;dice=3"' in client.get("/rules/dudo/?dice=3").text


@pytest.fixture
def between_games(pass_phone):
    def between_games(*names, **options):
        lobby = pass_phone(*names, **options).lobby
        return actions.stop_game(lobby, lobby.host)

    return between_games


@pytest.mark.parametrize(
    ("options", "players", "aloud", "undecided"),
    [
        ({"aloud": True}, ["Anne", "Jack", ""], True, True),
        ({}, ["Anne", "Jack", ""], False, False),
        ({"bots": ["bosun"]}, ["Anne", "Jack", "bosun", ""], False, True),
    ],
)
def test_between_games_the_form_shows_the_table_as_it_is(
    owner, between_games, options, players, aloud, undecided
):
    page = owner.get(change_url(between_games("Anne", "Jack", ruleset="dudo", dice=2, **options)))
    form = page.context["form"]
    assert (shown(page), form.chosen.slug, form["dice"].value()) == (players, "dudo", "2")
    assert (form.is_aloud(), form["undecided"].value()) == (aloud, undecided)


def test_someone_joins_between_games(owner, between_games):
    lobby = between_games("Anne", "Jack", aloud=True)
    form = form_of("Mary", "Anne", "Jack", ruleset="dudo", aloud="false")
    assert owner.post(change_url(lobby), form).url == lobby.get_absolute_url()
    assert seated(lobby) == ["Mary", "Anne", "Jack"]
    assert (lobby.playing, lobby.game.title, lobby.game.rules.aloud) == (True, "Dudo", False)


def test_a_table_keeps_its_own_copy_of_a_ruleset_that_has_changed(owner, between_games):
    lobby = between_games("Anne", "Jack")
    Ruleset.objects.filter(slug="snyd").update(dice=2, listed=False)
    owner.post(change_url(lobby), form_of("Anne", "Jack"))
    assert Game.objects.running().get().rules.dice == 4


def test_nobody_joins_during_a_game_and_what_was_typed_is_kept(owner, pass_phone):
    lobby = pass_phone("Anne", "Jack").lobby
    page = owner.post(change_url(lobby), form_of("Anne", "Jack", "Mary"))
    assert page.status_code == 409
    assert page.text.count("People can join once this game is over.") == 1
    assert (shown(page), seated(lobby)) == (["Anne", "Jack", "Mary"], ["Anne", "Jack"])


def test_only_the_owner_changes_the_table(client_of, person, between_games):
    lobby = between_games("Anne", "Jack")
    page = client_of(person("stranger")).post(change_url(lobby), form_of("Olga", "Sven"))
    assert (page.status_code, seated(lobby)) == (403, ["Anne", "Jack"])


def test_changing_the_rules_of_one_phone_leads_here(owner, between_games):
    lobby = between_games()
    assert owner.get(f"{lobby.get_absolute_url()}rules/").url == change_url(lobby)
    assert f'href="{change_url(lobby)}"' in owner.get(lobby.get_absolute_url()).text


def test_a_closed_table_offers_one_like_it(client_of, person, between_games):
    lobby = between_games(dice=2)
    delete_account(lobby.host)
    page = client_of(person("anne")).get(change_url(lobby), follow=True)
    assert 'href="/one-phone/?ruleset=snyd&amp;dice=2&amp;aloud=false"' in page.text
    assert "No clock" in page.text
