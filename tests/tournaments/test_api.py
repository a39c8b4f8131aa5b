import pytest

from games.lanes import tournaments
from games.tournaments.actions import clock
from games.tournaments.models import Tournament
from tests.api.conftest import api  # noqa: F401
from tests.playing import Playing

NEW = {"name": " Bot  night ", "ruleset": "pirate", "format": "rounds", "table_size": 2}


@pytest.fixture
def call(api):  # noqa: F811
    return lambda name, method, path, body="": api(name).call(method, f"/tournaments{path}", body)


def test_programs_hold_a_contest(call):
    status, made = call("olive", "POST", "", NEW | {"rounds": 1, "rules": {"dice": 1}})
    code = made["code"]
    assert (status, made) == (
        201,
        {"code": code, "name": "Bot night", "format": "rounds", "status": "open", "round": 0}
        | {"game": None, "tables": [], "standings": []},
    )
    assert call("anne", "GET", "") == (200, {"items": [made]})

    for name in ("anne", "jack", "anne"):
        assert call(name, "POST", f"/{code.lower()}/join")[0] == 200
    assert call("anne", "POST", f"/{code}/start")[0] == 403
    _, started = call("olive", "POST", f"/{code}/start")
    assert (started["status"], started["round"], started["game"]) == ("running", 1, None)
    assert call("olive", "POST", f"/{code}/start")[1]["error"] == "already_started"

    game = Playing(call("jack", "GET", f"/{code}")[1]["game"])
    names = [seat["name"] for seat in game.view()["seats"] if seat["program"]]
    assert started["tables"] == [{"round": 1, "game": game.id, "players": names}]
    assert call("jack", "POST", f"/{code}/leave")[1]["game"] is None
    clock.sweep()

    _, ended = call("mary", "GET", f"/{code}")
    assert (ended["status"], ended["standings"]) == (
        "finished",
        [{"name": "anne", "points": 1.0, "place": 1}, {"name": "jack", "points": 0.0, "place": 2}],
    )
    assert call("anne", "GET", "") == (200, {"items": []})
    assert call("mary", "POST", f"/{code}/join")[0] == 409


def test_later_calls_about_a_tournaments_game_take_turns(api, organise):  # noqa: F811
    (game,) = organise("anne", "jack", programs=True).start().games
    assert game.id not in tournaments._game_ids
    api("mary").call("GET", f"/games/{game.id}")
    assert game.id in tournaments._game_ids


def test_options_and_their_defaults(call):
    options = {"rounds": 7, "turn_seconds": 5, "round_minutes": 1, "break_seconds": 0}
    call("olive", "POST", "", NEW | options | {"private": True})
    _, plain = call("olive", "POST", "", NEW)

    assert list(Tournament.objects.order_by("pk").values_list(*options)) == [
        (7, 5, 1, 0),
        (3, 30, 15, 60),
    ]
    assert call("anne", "GET", "") == (200, {"items": [plain]})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": "  "}, "a name"),
        ({"name": "x" * 61}, "60 characters"),
        ({"name": "a\x00b"}, "control"),
        ({"ruleset": "chess"}, "no such ruleset"),
        ({"format": "swiss"}, "format"),
        ({"table_size": 9}, "table_size"),
        ({"rounds": 0}, "rounds"),
        ({"turn_seconds": 86400}, "turn_seconds"),
        ({"round_minutes": 121}, "round_minutes"),
        ({"break_seconds": -1}, "break_seconds"),
        ({"rules": {"dice": 99}}, "ice"),
        ({"rules": {"aloud": True}, "private": True}, "aloud"),
    ],
)
def test_a_bad_set_up_names_its_cause_and_makes_nothing(call, change, cause):
    status, refusal = call("olive", "POST", "", NEW | change)

    assert status == 422
    assert cause in refusal["message"]
    assert not Tournament.objects.exists()


def test_a_program_is_refused_where_none_is_allowed(call, organise):
    status, refusal = call("anne", "POST", f"/{organise().code}/join")

    assert (status, refusal["error"]) == (403, "people_only")


def test_a_program_that_missed_a_game_is_back_once_it_asks(call, organise):
    evening = organise(2, programs=True)
    call("anne", "POST", f"/{evening.code}/join")
    evening.start().tournament.entrants.update(status="absent")

    for name in ("anne", "player0"):
        call(name, "GET", f"/{evening.code}")

    assert [player.status for player in evening.board.players] == ["absent", "absent", "in"]
