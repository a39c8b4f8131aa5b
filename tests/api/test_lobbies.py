import pytest

from games.bots import LEVELS
from games.engine import PRESETS
from games.models import Lobby

NEW = {"ruleset": "pirate", "size": 3}


def test_rulesets_come_with_every_setting(api, rulesets):
    _, body = api("anne").call("GET", "/rulesets")
    assert [(item["slug"], item["rules"]) for item in body["items"]] == [
        (slug, PRESETS[slug].rules.as_dict()) for slug in rulesets
    ]


def test_a_program_with_a_bots_name_keeps_it_beside_any_of_the_bots(api):
    program = api("Gunner")
    for levels in (list(LEVELS)[:4], list(LEVELS)[4:]):
        path = f"/lobbies/{program.call('POST', '/lobbies', NEW | {'size': 5})[1]['code']}"
        for level in levels:
            program.call("POST", f"{path}/bots", {"level": level})
        game = program.call("POST", f"{path}/start")[1]["game"]
        own, *bots = program.call("GET", f"/games/{game}")[1]["seats"]
        assert (own["name"], own["bot"]) == ("Gunner", False)
        names = [LEVELS[level].name.replace("Gunner", "Gunner 2") for level in levels]
        assert [bot["name"] for bot in bots if bot["bot"]] == names


def test_a_lobby_from_opening_to_its_game(api):
    status, lobby = api("anne").call("POST", "/lobbies", NEW | {"rules": {"dice": 2}})
    assert (status, lobby["members"], lobby["game"]) == (201, ["anne"], None)
    path = f"/lobbies/{lobby['code']}"
    assert api("anne").call("POST", f"{path}/start")[0] == 409
    api("jack").call("POST", f"{path.lower()}/join")
    _, lobby = api("anne").call("POST", f"{path}/bots", {"level": "Bosun"})
    assert (lobby["members"], lobby["host"]) == (["anne", "jack", "Bosun"], "anne")
    assert api("mary").call("POST", f"{path}/join")[1]["error"] == "full"
    assert api("jack").call("POST", f"{path}/start")[0] == 403

    game = api("anne").call("POST", f"{path}/start")[1]["game"]
    assert api("anne").call("POST", f"{path}/start")[1]["error"] == "already_started"
    _, view = api("jack").call("GET", f"/games/{game}")
    assert [(s["dice"], s["program"]) for s in view["seats"]] == [(2, True), (2, True), (2, False)]
    _, lobby = api("anne").call("POST", f"{path}/leave")
    assert (lobby["members"], lobby["host"], lobby["game"]) == (["jack", "Bosun"], "jack", game)


def test_house_rules_set_a_rule_that_is_left_out_at_its_default_and_put_one_back(api):
    def rules(ruleset, **changed):
        asked = NEW | {"ruleset": ruleset, "rules": changed}
        return api(ruleset).call("POST", "/lobbies", asked)[1]["rules"]

    assert rules("pirate", liar_by="anyone")["liar_by"] == "anyone"
    put_back = rules("chui-niu", liar_by="turn")
    assert (put_back.get("liar_by"), put_back["least_opening"]) == (None, "above_players")


def test_only_open_public_lobbies_are_listed_and_in_pages(api, gather, sit_down):
    older, newer = gather("anne"), gather("jack")
    gather("mary", private=True)
    sit_down()

    def codes(query):
        return [item["code"] for item in api("ned").call("GET", f"/lobbies?{query}")[1]["items"]]

    assert codes("limit=1000") == [newer.code, older.code]
    assert (codes("limit=1"), codes("offset=1")) == ([newer.code], [older.code])


@pytest.mark.parametrize(
    ("body", "says"),
    [
        (NEW | {"size": 9}, "size: Input should be less than or equal to 8"),
        (NEW | {"turn_seconds": 4}, "turn_seconds"),
        (NEW | {"ruleset": "poker\0"}, "Choose from: pirate"),
        (NEW | {"rules": {"dice": 9}}, "dice must be 1, 2, 3, 4, 5 or 6, not 9"),
        (NEW | {"rules": {"\ud800": 1}}, "no setting"),
        (NEW | {"rules": {"stair": True}}, "Stairs need"),
        ({}, "Field required"),
        ("{", "not valid JSON"),
        ("[]", "JSON object"),
        ('{"a":' * 9 + "1" + "}" * 9, "nested at most 8"),
        ("[" * 50_000, "nested at most 8"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_lobby_is_refused_with_the_cause(api, body, says):
    status, refusal = api("anne").call("POST", "/lobbies", body)
    assert (status, set(refusal)) == (422, {"error", "message"})
    assert says in refusal["message"]
    assert not Lobby.objects.exists()


@pytest.mark.parametrize("path", ["/lobbies/NOSUCH", "/games/nosuch", "/games/%00", "/nothing"])
def test_what_does_not_exist_is_refused_in_json(api, path):
    status, refusal = api("anne").call("GET", path)
    assert (status, refusal["error"]) == (404, "not_found")


def test_a_bad_token_is_refused(api):
    status, refusal = api(None).call("GET", "/rulesets")
    assert (status, refusal["error"]) == (401, "unauthorized")


def test_a_program_queues_and_cancels(api):
    waiting, nothing = {"waiting": True, "game": None}, {"waiting": False, "game": None}
    assert api("anne").call("POST", "/queue", {"ruleset": "snyd"}) == (200, waiting)
    assert api("anne").call("GET", "/queue") == (200, waiting)
    assert api("anne").call("DELETE", "/queue") == (200, nothing)
    assert api("anne").call("GET", "/queue") == (200, nothing)
