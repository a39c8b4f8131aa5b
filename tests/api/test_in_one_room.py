"""Games on one phone, and games aloud, which a token can read but not play."""

import pytest

from games.api import schemas
from games.models import Lobby


def rules_of(api, game):
    """From each answer that has them."""
    paths = [f"/lobbies/{game.lobby.code}", f"/games/{game.id}", f"/games/{game.id}/record"]
    return [api("anne").call("GET", path)[1]["rules"] for path in paths]


def test_rules_name_aloud_only_where_it_is_on(api, sit_down):
    tapped, spoken = sit_down().move("leave"), sit_down(aloud=True).move("leave")
    assert ["aloud" in rules for rules in rules_of(api, tapped)] == [False] * 3
    assert [rules["aloud"] for rules in rules_of(api, spoken)] == [True] * 3


def test_the_reference_describes_each_setting(api):
    described = api("anne").call("GET", "/openapi.json")[1]["components"]["schemas"]
    assert described["Lobby"]["properties"]["rules"] == {"$ref": "#/components/schemas/Rules"}
    assert {"dice", "aloud"} <= described["Rules"]["properties"].keys()


def test_a_call_that_waits_to_be_confirmed_is_in_the_view_as_documented(api, sit_down):
    game = sit_down(aloud=True).move("roll").enter(0, 2, 5, 1)
    _, view = api("anne").call("GET", f"/games/{game.id}")
    assert view["spoken_call"]["bid"] == {"seat": 0, "quantity": 2, "face": 5}
    assert schemas.View(**view).model_dump(exclude_unset=True) == view


@pytest.mark.parametrize("more", [{}, {"private": True}, {"private": True, "turn_seconds": 30}])
def test_a_program_cannot_open_a_lobby_aloud(api, more):
    body = {"ruleset": "snyd", "size": 3, "rules": {"aloud": True}} | more
    status, refusal = api("anne").call("POST", "/lobbies", body)
    assert (status, refusal["error"]) == (422, "aloud")
    assert "has no programs" in refusal["message"]
    assert not Lobby.objects.exists()


def test_neither_a_program_nor_a_bot_can_join_a_lobby_aloud(api, gather):
    path = f"/lobbies/{gather('anne', aloud=True).code}"
    assert "has no programs" in api("jack").call("POST", f"{path}/join")[1]["message"]
    _, refusal = api("anne").call("POST", f"{path}/bots", {"level": "bosun"})
    assert "has no bots" in refusal["message"]
    _, lobby = api("anne").call("GET", path)
    assert (lobby["members"], lobby["turn_seconds"]) == (["anne"], 0)


def test_a_token_cannot_move_aloud_or_on_one_phone(api, sit_down, pass_phone):
    for game in (sit_down(aloud=True), pass_phone(owner="anne")):
        before = game.table
        move = {"type": "roll", "version": before.version}
        status, refusal = api("anne").call("POST", f"/games/{game.id}/moves", move)
        assert (status, game.table) == (403, before)
        assert "on one phone, or aloud" in refusal["message"]


def test_the_owners_token_sees_no_hand_on_one_phone(api, pass_phone):
    game = pass_phone().move("roll")
    _, view = api("owner").call("GET", f"/games/{game.id}")
    assert view["you"]["hand"] == []
    assert view | {"you": None} == game.view()


def test_one_phone_lists_its_players_and_takes_no_others(api, pass_phone):
    path = f"/lobbies/{pass_phone('Anne', 'Jack').lobby.code}"
    assert "one phone" in api("mary").call("POST", f"{path}/join")[1]["message"]
    _, lobby = api("owner").call("GET", path)
    assert (lobby["members"], lobby["host"], lobby["turn_seconds"]) == (
        ["Anne", "Jack"],
        None,
        0,
    )
