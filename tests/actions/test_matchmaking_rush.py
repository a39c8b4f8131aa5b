import json
from collections import Counter

import pytest

from tests.harness.sites import ProductionSite


@pytest.mark.skipif(not ProductionSite.installed(), reason="Postgres or Redis is not installed")
def test_200_people_queueing_and_cancelling_at_once_each_get_one_game_or_none():
    site = ProductionSite(workers=2, RATE_LIMITS="off")
    site.processes = [*site.workers, *site.beats]
    with site:
        code = "import json, tests.actions.rush as r; print(json.dumps(r.rush(200)))"
        outcomes = json.loads(site.shell(code))
        left_waiting = site.shell("print(Ticket.objects.filter(game=None).count())")
        site.assert_no_traceback()

    assert len(outcomes) == 200
    for told, seated_in in outcomes:
        assert seated_in == ([told] if told else [])
    tables = Counter(told for told, _ in outcomes)
    cancelled = tables.pop(None)
    assert cancelled > 0
    assert sum(tables.values()) >= 80
    assert left_waiting == "0"
