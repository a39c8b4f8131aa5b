import pytest

from games.actions import starting
from games.api import schemas
from games.selectors.records import record_of
from tests.playing import Playing

BID = {"type": "bid", "quantity": 2, "face": 5}


def test_the_api_gives_the_same_view_as_the_pages_and_documents_all_of_it(api, sit_down):
    game = sit_down().lose_round().meet_deadline()
    _, view = api("anne").call("GET", f"/games/{game.id}")
    assert view == game.view(0)
    assert (
        schemas.View(**view).model_dump(exclude_unset=True) | {"deadline": view["deadline"]} == view
    )
    assert api("mary").call("GET", f"/games/{game.id}")[1] == view | {"you": None}


def test_a_move_answers_with_the_next_view(api, sit_down):
    game = sit_down()
    answer = api("anne").call("POST", f"/games/{game.id}/moves", BID | {"version": 1})
    assert answer == (200, game.view(0))
    assert game.log[-1].items() >= BID.items()


@pytest.mark.parametrize(
    ("name", "move", "status", "error"),
    [
        ("anne", BID | {"version": 0, "quantity": 0}, 409, "stale_version"),
        ("anne", BID | {"version": 1, "quantity": 0}, 422, "illegal_move"),
        ("jack", BID | {"version": 1}, 422, "illegal_move"),
        ("jack", BID | {"version": 1, "seat": 0}, 403, "not_your_seat"),
        ("mary", BID | {"version": 1}, 403, "not_seated"),
        ("anne", BID, 422, "malformed"),
        ("anne", BID | {"version": 1, "face": True}, 422, "malformed"),
        ("anne", {"type": "bid", "version": 1}, 422, "malformed"),
        ("anne", {"type": "shout", "version": 1}, 422, "malformed"),
    ],
)
def test_a_refused_move_changes_nothing(api, sit_down, name, move, status, error):
    game = sit_down()
    before = game.table
    answer, refusal = api(name).call("POST", f"/games/{game.id}/moves", move)
    assert (answer, refusal["error"]) == (status, error)
    assert game.table == before


def test_the_record_is_given_only_once_the_game_is_over(api, sit_down):
    game = sit_down()
    assert api("anne").call("GET", f"/games/{game.id}/record")[0] == 409
    api("jack").call("POST", f"/games/{game.id}/moves", {"type": "leave"})
    assert api("anne").call("GET", f"/games/{game.id}/record") == (200, record_of(game.game))


@pytest.mark.parametrize(("programs", "status"), [(False, 403), (True, 200)])
def test_a_token_moves_in_a_rated_game_only_among_programs(api, rulesets, person, programs, status):
    users = [person("anne"), person("jack")]
    game = Playing(starting.start_match(rulesets["pirate"], users, programs=programs).game_id)
    opener = api(game.table.controllers[0].name)
    assert opener.call("POST", f"/games/{game.id}/moves", BID | {"version": 1})[0] == status


def test_a_call_out_of_turn_is_listed_apart_and_sent_as_any_move(api, sit_down):
    game = sit_down("anne", "jack", "mary", ruleset="chui-niu").bid(15, 1)
    _, view = api("mary").call("GET", f"/games/{game.id}")
    assert (view["you"]["moves"], view["you"]["interruptions"]) == ([], [{"type": "liar"}])
    call = {"type": "liar", "version": view["version"]}
    _, view = api("mary").call("POST", f"/games/{game.id}/moves", call)
    assert [seat["marks"] for seat in view["seats"]] == [1, 0, 0]
    assert (
        schemas.View(**view).model_dump(exclude_unset=True) | {"deadline": view["deadline"]} == view
    )
    assert api("jack").call("POST", f"/games/{game.id}/moves", call) == (
        409,
        {
            "error": "stale_version",
            "message": "mary was first, and called liar, so your move was not made.",
        },
    )


def test_a_house_rule_can_put_a_setting_back_to_its_default(api):
    terms = {"ruleset": "chui-niu", "size": 3, "rules": {"liar_by": "turn", "rounds": 3}}
    rules = api("anne").call("POST", "/lobbies", terms)[1]["rules"]
    assert (rules.get("liar_by"), rules["rounds"], rules["least_opening"]) == (
        None,
        3,
        "above_players",
    )
