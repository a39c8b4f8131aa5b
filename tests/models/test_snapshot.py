import json

from games.models.snapshot import Snapshot


def test_a_snapshot_reaches_another_process_whole_and_without_the_seed(sit_down):
    game = sit_down("anne", "jack", bots=["bosun"], ruleset="dudo")
    snapshot = game.bid(2, 2).move("liar").meet_deadline().table.snapshot()
    sent = json.dumps(snapshot.as_dict())
    assert Snapshot.from_dict(json.loads(sent)) == snapshot
    assert game.game.seed not in sent
