import asyncio
import time

import httpx
import pytest

from games.models import Pulse
from games.ops import health
from tests.harness.processes import wait_until
from tests.harness.sites import ProductionSite


def ask(site, path="/healthz", **options):
    return httpx.get(site.url + path, timeout=30, **options)


def wait_for_a_sweep(site):
    def swept():
        report = ask(site).json()
        age = report.pop("sweep_age_seconds")
        return age is not None and age < 2 and report["status"] == "ok" and report

    return wait_until(swept, "a sweep")


def test_an_embedded_site_is_well_without_redis(site):
    assert wait_for_a_sweep(site) == {
        "status": "ok",
        "database": "ok",
        "writes": "ok",
        "redis": "unused",
    }


def test_a_monitor_may_ask_by_any_name(site):
    assert ask(site, headers={"host": "elsewhere.example"}).status_code == 200
    assert ask(site, "/", headers={"host": "elsewhere.example"}).status_code == 400


@pytest.mark.django_db(transaction=True)
def test_a_sweep_that_has_stopped_is_a_failure(frozen, monkeypatch):
    monkeypatch.setattr(health, "TIMEOUT_SECONDS", 60)
    monkeypatch.setattr(health, "_started", time.monotonic() - 3600)
    Pulse.objects.create(name=Pulse.SWEEP, at=health.timezone.now())
    report = asyncio.run(health.health_report())
    assert (report["status"], report["writes"]) == ("ok", "ok")
    frozen.shift(20)
    report = asyncio.run(health.health_report())
    assert (report["status"], report["sweep_age_seconds"]) == ("failing", 20)


@pytest.mark.skipif(not ProductionSite.installed(), reason="Postgres or Redis is not installed")
def test_it_names_the_part_that_is_down_and_recovers_with_it():
    with ProductionSite() as site:
        assert wait_for_a_sweep(site)["redis"] == "ok"

        site.redis.kill()
        assert (ask(site).status_code, ask(site).json()["redis"]) == (503, "down")
        assert ask(site, "/healthz/web").status_code == 200

        site.postgres.kill()
        answer = ask(site, "/healthz/web")
        assert (answer.status_code, answer.json()["database"]) == (503, "down")
        assert ask(site, "/healthz/process").status_code == 200

        site.redis.start()
        site.postgres.start()
        assert wait_for_a_sweep(site)["redis"] == "ok"


async def test_those_who_ask_together_share_one_report(monkeypatch):
    async def report():
        made.append({"number": len(made)})
        await asyncio.sleep(0)
        return made[-1]

    made = []
    monkeypatch.setattr(health, "health_report", report)
    assert await asyncio.gather(*(health._shared_report() for _ in range(50))) == made * 50
    assert await health._shared_report() == {"number": 1}
