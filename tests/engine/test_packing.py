import json
from dataclasses import replace

from games.engine.packing import pack_table, unpack_table


def test_a_table_reaches_another_process_whole_and_without_the_seed(sit_down):
    game = sit_down("anne", "jack", bots=["bosun"], ruleset="dudo")
    table = game.bid(2, 2).move("liar").meet_deadline().table
    sent = json.dumps(pack_table(table))
    assert unpack_table(json.loads(sent)) == replace(table, shaker=None, log_length=0)
    assert game.game.seed not in sent
