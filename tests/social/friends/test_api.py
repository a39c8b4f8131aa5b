import pytest

from accounts.actions import block
from games.models import Seat
from games.social.friends.actions.challenges import send_challenge
from tests.api.conftest import api  # noqa: F401

NEW = {"opponent": "jack", "ruleset": "pirate"}


@pytest.fixture
def call(api, jack):  # noqa: F811
    return lambda name, method, path, body="": api(name).call(method, f"/challenges{path}", body)


def test_a_challenge_is_sent_listed_and_accepted(call):
    status, sent = call("anne", "POST", "", NEW | {"opponent": " JACK "})
    described = {"id": sent["id"], "challenger": "anne", **NEW, "turn_seconds": 30, "game": None}
    assert (status, sent) == (201, described)
    assert call("anne", "GET", "") == call("jack", "GET", "") == (200, {"items": [sent]})
    assert call("mary", "GET", "") == (200, {"items": []})

    status, accepted = call("jack", "POST", f"/{sent['id']}/accept")
    assert (status, accepted | {"game": None}) == (200, sent)
    assert [seat.program for seat in Seat.objects.filter(game=accepted["game"])] == [True, True]
    assert call("jack", "POST", f"/{sent['id']}/accept") == (200, accepted)
    assert call("anne", "POST", f"/{sent['id']}/decline")[0] == 409
    assert call("jack", "GET", "") == (200, {"items": []})


@pytest.mark.parametrize("by", ["anne", "jack"])
def test_either_declines(call, by):
    _, sent = call("anne", "POST", "", NEW | {"turn_seconds": 43200})
    assert call(by, "POST", f"/{sent['id']}/decline") == (200, sent)
    assert call("jack", "POST", f"/{sent['id']}/accept")[0] == 409


def test_the_list_is_paged_newest_first(call):
    older, newer = (call(name, "POST", "", NEW)[1] for name in ("anne", "mary"))
    assert call("jack", "GET", "?limit=1")[1] == {"items": [newer]}
    assert call("jack", "GET", "?offset=1")[1] == {"items": [older]}


def test_a_blocked_caller_gets_the_usual_answers(call, anne, jack):
    block(jack, anne)
    status, sent = call("anne", "POST", "", NEW)
    assert (status, call("anne", "GET", "")[1]) == (201, {"items": [sent]})
    assert call("jack", "GET", "")[1] == {"items": []}
    assert call("anne", "POST", f"/{sent['id']}/decline") == (200, sent)


@pytest.mark.parametrize(
    ("change", "status", "error"),
    [
        ({"opponent": "nobody"}, 404, "not_found"),
        ({"opponent": "\x00\ud800"}, 404, "not_found"),
        ({"opponent": "anne"}, 422, "invalid"),
        ({"ruleset": "poker"}, 422, "no_ruleset"),
        ({"turn_seconds": 601}, 422, "malformed"),
        ({"turn_seconds": 259201}, 422, "malformed"),
    ],
)
def test_a_bad_challenge_is_refused(call, change, status, error):
    answered, body = call("anne", "POST", "", NEW | change)
    assert (answered, body["error"]) == (status, error)


def test_an_id_that_is_none_is_not_found(call):
    assert [call("anne", "POST", f"/{id}/accept")[0] for id in ("1", "%00", "é")] == [404] * 3


def test_a_program_is_told_of_a_persons_two_dice(call, person, rulesets):
    send_challenge(person("anne"), person("jack"), rulesets["pirate"], 86400, dice=2)
    assert call("jack", "GET", "")[1]["items"][0]["dice"] == 2
