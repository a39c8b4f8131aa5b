import time

import pytest

from tests.clients import Caller, start
from tests.harness.processes import wait_until
from tests.harness.push import PushService
from tests.harness.sites import ProductionSite, Site

TURN_SECONDS, LEEWAY = 5, 8  # A thread that waited for the service would lose ten seconds.
NOTIFY = """
    from datetime import timedelta
    from accounts.notifications.actions import notify
    from accounts.notifications.notices import Notice, Topic
    for number in range({count}):
        notice = Notice(Topic("t", ""), f"{title} {{number}}", "{title}", "", "/", timedelta(1))
        notify([User.objects.get(username="{name}").pk], notice)
"""


def test_a_hanging_service_delays_no_timeout_no_bot_and_no_other_service():
    with PushService() as hanging, PushService() as working:
        hosts = f"{hanging.host},{working.host}"
        with Site(PUSH_HOSTS=hosts, RATE_LIMITS="off", BOT_SECONDS=0) as site:
            anne, jack = Caller(site, "anne"), Caller(site, "jack")
            stuck, phone = hanging.subscribe(site, "bill"), working.subscribe(site, "mary")
            stuck.answer = "hang"
            site.shell(NOTIFY.format(name="bill", title="Stuck", count=200))
            wait_until(lambda: len(stuck.pushes) > 6, "more pushes than Celery has threads")

            began = time.monotonic()
            site.shell(NOTIFY.format(name="mary", title="Ahoy", count=1))
            timed = f"/games/{start(anne, jack, turn_seconds=TURN_SECONDS)['game']}"
            waiting = anne.get(timed)
            practice = f"/games/{start(anne, bots=['deckhand'])['game']}"
            view = anne.move(anne.get(practice), {"type": "bid", "quantity": 1, "face": 2})
            if view["turn"] == 1:
                assert anne.get(practice, after=view["version"])["version"] > view["version"]
            phone.wait_for("Ahoy")
            assert anne.get(timed, after=waiting["version"])["turn"] == 1
            assert time.monotonic() - began < TURN_SECONDS + LEEWAY
            site.assert_no_traceback()


@pytest.mark.skipif(not ProductionSite.installed(), reason="Postgres or Redis is not installed")
def test_what_is_queued_while_redis_is_down_goes_out_once_when_it_is_back():
    with PushService() as service, ProductionSite(workers=2, beats=2) as site:
        phone = service.subscribe(site, "anne")
        site.redis.kill()
        site.shell(NOTIFY.format(name="anne", title="Ahoy", count=20))
        site.redis.start()
        wait_until(lambda: site.shell("print(Delivery.objects.count())") == "0", "the outbox")
        assert len(phone.pushes) == 20
