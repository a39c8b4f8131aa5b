import pytest

from accounts.actions import block, create_token
from games.actions import lobbies, personal_data
from games.models import Lobby


@pytest.fixture
def call(client, person):
    def call(method, ended, name):
        token = create_token(user := person(name), "test")
        path, headers = f"/api/v1/games/{ended.id}/rematch", {"Authorization": f"Bearer {token}"}
        response = client.generic(method, path, headers=headers)
        user.tokens.all().delete()
        body = response.json()
        return body if response.status_code == 200 else (response.status_code, body["error"])

    return call


@pytest.fixture
def programs(match, frozen):
    return match(programs=True).finish()


def test_an_offer_and_its_acceptance(call, programs):
    assert call("GET", programs, "anne") == {"offered_by": [], "game": None}
    offered = {"offered_by": ["jack"], "game": None}
    assert call("POST", programs, "jack") == call("GET", programs, "anne") == offered
    accepted = call("POST", programs, "anne")
    assert accepted == {"offered_by": ["jack", "anne"], "game": programs.lobby.game_id}
    assert accepted["game"] != programs.id


@pytest.mark.parametrize("name", ["anne", "jack"])
def test_delete_withdraws_or_declines(call, programs, name):
    call("POST", programs, "anne")
    assert call("DELETE", programs, name) == {"offered_by": [], "game": None}


def test_the_old_game_names_its_rematch_for_good(call, programs, person, frozen):
    rematch = programs.again().finish()
    rematch.again().finish()
    for name in ("anne", "jack"):
        lobbies.leave_lobby(programs.lobby, person(name))
    frozen.shift(2 * 86400)
    personal_data.forget_old_rows()
    assert not Lobby.objects.exists()
    for method in ("GET", "POST", "DELETE"):
        answer = call(method, programs, "anne")
        assert (sorted(answer["offered_by"]), answer["game"]) == (["anne", "jack"], rematch.id)


@pytest.mark.parametrize("method", ["GET", "POST", "DELETE"])
def test_refusals(call, match, programs, sit_down, method):
    assert call(method, match(programs=True), "anne") == (409, "still_running")
    assert call(method, programs, "stranger") == (403, "not_seated")
    assert call(method, sit_down().move("leave", 1), "anne") == (409, "has_host")


def test_asking_keeps_an_offer_alive(call, programs, frozen):
    call("POST", programs, "anne")
    for _ in range(3):
        assert call("GET", programs.wait(frozen, 30), "anne")["offered_by"] == ["anne"]
    assert call("POST", programs.wait(frozen, 36), "jack") == {"offered_by": ["jack"], "game": None}


def test_a_token_agrees_for_a_person_only_where_it_could_also_play(call, duel, challenge):
    assert call("POST", duel, "anne") == (403, "people_only")
    assert call("DELETE", duel.agree("anne"), "anne")["offered_by"] == []
    assert call("POST", challenge().agree("jack"), "anne")["game"]


def test_a_block_is_not_told(call, programs, person):
    block(person("anne"), person("jack"))
    for name in ("jack", "anne", "jack"):
        assert call("POST", programs, name) == {"offered_by": [name], "game": None}


def test_a_token_that_agrees_for_a_person_is_held_to_a_programs_terms(
    call, challenge, sit_down, frozen
):
    ended = challenge()
    sit_down("anne", "mary", clock=600)
    call("POST", ended, "anne")
    for _ in range(2):
        assert call("GET", ended.wait(frozen, 30, "jack"), "anne")["offered_by"] == ["anne"]
    assert ended.wait(frozen, 30, "jack").agree("jack").rematch
