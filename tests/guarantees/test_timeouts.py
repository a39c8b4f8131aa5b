import json

from tests.clients import Caller, start
from tests.harness.sites import ProductionSite


def test_a_game_finishes_on_timeouts_alone_which_two_beats_and_five_workers_make_once(tmp_path):
    with ProductionSite(beats=2, workers=5, REVEAL_SECONDS=0.2) as site:
        anne, jack = Caller(site, "anne"), Caller(site, "jack")
        game = f"/games/{start(anne, jack, turn_seconds=5)['game']}"
        view = anne.get(game)
        for _ in range(20):
            if view["status"] == "running":
                view = anne.get(game, after=view["version"])
        record = anne.get(f"{game}/record")
        (tmp_path / "game.json").write_text(json.dumps(record))
        assert site.manage("verify", tmp_path / "game.json").returncode == 0
        site.assert_no_traceback()
    moves = [(e["type"], e["seat"], e["by"]) for e in record["log"] if e["type"] != "roll"]
    assert moves == [*[("bid", 0, "clock"), ("liar", 1, "clock")] * 2, ("leave", 0, "clock")]
    assert record["places"] == [2, 1]
