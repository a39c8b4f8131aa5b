import random

import pytest

from games.models import Lobby, Ruleset


def names(lobby):
    return [str(member) for member in lobby.members.all()]


def test_the_host_adds_a_bot_and_starts(press, gather):
    lobby = gather("anne")
    refused = press("anne", lobby, "start")
    assert (refused.status_code, refused["Content-Type"]) == (409, "text/plain; charset=utf-8")
    assert refused.text == "A game needs two players. Invite someone, or add a bot."
    assert press("anne", lobby, "bots", level="deckhand").status_code == 204
    press("anne", lobby, "start")
    assert Lobby.objects.get().playing


def test_the_host_arranges_and_shuffles(press, gather):
    lobby = gather("anne", "jack", "mary", "will")
    press("anne", lobby, f"members/{lobby.members.last().pk}/move", places=-1)
    assert names(lobby) == ["anne", "jack", "will", "mary"]
    random.seed(1)
    press("anne", lobby, "shuffle")
    assert names(lobby) != ["anne", "jack", "will", "mary"]
    assert sorted(names(lobby)) == ["anne", "jack", "mary", "will"]


def test_someone_removed_stays_out_until_readmitted(press, gather, person):
    lobby = gather("anne", "jack")
    press("anne", lobby, f"members/{lobby.members.last().pk}/remove")
    press("jack", lobby, "join")
    assert names(lobby) == ["anne"]
    press("anne", lobby, f"readmit/{person('jack').pk}")
    press("jack", lobby, "join")
    assert names(lobby) == ["anne", "jack"]


def test_the_table_can_grow_during_a_game(press, sit_down):
    lobby = sit_down(size=2).lobby
    assert press("anne", lobby, "size", size="many").text == "The size must be a whole number."
    press("anne", lobby, "size", size=3)
    assert Lobby.objects.get().size == 3


@pytest.mark.parametrize("name", [None, "stranger", "jack"])
def test_nobody_else_can_press_the_hosts_buttons(press, gather, name):
    lobby = gather("anne", "jack")
    seat = f"members/{lobby.members.first().pk}"
    fields = {"level": "bosun", "size": 3, "places": 1, "ruleset": "snyd"}
    buttons = ["start", "bots", "shuffle", "size", f"{seat}/move", f"{seat}/remove", "readmit/1"]
    assert {press(name, lobby, button, **fields).status_code for button in buttons} == {403}
    assert press(name, lobby, "rules", **fields).status_code == (403 if name else 302)
    assert Lobby.objects.get().version == lobby.version


def test_a_get_presses_no_button(visit, gather):
    url = gather("anne", "jack").get_absolute_url()
    buttons = ["start", "bots", "shuffle", "size", "join", "leave", "again"]
    assert {visit("anne").get(f"{url}{button}/").status_code for button in buttons} == {405}


def test_a_plain_post_leads_back_to_the_lobby(visit, gather):
    url = gather("anne").get_absolute_url()
    assert visit("anne").post(f"{url}bots/", {"level": "bosun"}).url == url


def test_the_rules_form_starts_from_the_lobbys_own(visit, gather):
    lobby = gather("anne", ruleset="snyd", clock=90, dice=3)
    form = visit("anne").get(f"{lobby.get_absolute_url()}rules/").context["form"]
    assert (form.chosen.slug, form["turn_seconds"].value()) == ("snyd", 90)
    assert {key: form[key].value() for key in form.setting_keys if form[key].value()} == {
        "dice": "3"
    }


def test_the_host_changes_game_and_house_rules(press, gather):
    lobby = gather("anne", faces=4)
    assert press("anne", lobby, "rules", ruleset="snyd", dice=2, turn_seconds=60).status_code == 204
    lobby.refresh_from_db()
    assert (lobby.ruleset_name, lobby.house_rules, lobby.shake) == ("Snyd", {"dice": 2}, True)
    assert lobby.turn_seconds == 60


def test_editing_or_retiring_a_ruleset_does_not_reach_a_lobby_through_its_form(press, gather):
    lobby = gather("anne")
    Ruleset.objects.filter(slug="pirate").update(dice=2, listed=False)
    press("anne", lobby, "rules", ruleset="pirate", faces=4)
    lobby.refresh_from_db()
    assert (lobby.rules.dice, lobby.house_rules) == (5, {"faces": 4})


def test_refused_rules_come_back_in_the_form(press, gather, sit_down):
    senseless = press("anne", gather("anne"), "rules", ruleset="snyd", palifico="true")
    assert "Stairs do not go with palifico" in senseless.text
    too_late = press("anne", sit_down().lobby, "rules", ruleset="pirate", dice=2)
    assert "The rules cannot change during a game." in too_late.text
    assert too_late.context["form"]["dice"].value() == "2"
