"""However long an outage lasts, its end is noticed at once."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from kombu.exceptions import OperationalError
from psycopg_pool import ConnectionPool

from config.celery import app
from config.settings.database import postgres
from tests.harness.processes import free_port, wait_until
from tests.harness.services import Postgres


def test_workers_and_beat_try_redis_every_second(monkeypatch):
    monkeypatch.setattr("kombu.utils.functional.sleep", lambda seconds: None)
    waits = []
    nowhere = f"redis://127.0.0.1:{free_port()}"
    with app.connection(nowhere) as broker, pytest.raises(OperationalError):
        broker.ensure_connection(lambda error, seconds: waits.append(seconds), max_retries=9)
    assert waits == [1] * 9


@pytest.mark.skipif(not Postgres.installed(), reason="Postgres is not installed")
def test_a_query_that_waits_out_an_outage_is_served_with_no_other_to_prompt_the_pool(caplog):
    server = Postgres()
    options = postgres(server.url)["OPTIONS"]["pool"]
    with ConnectionPool(server.url, open=True, **options) as pool, ThreadPoolExecutor() as threads:
        waiting = threads.submit(pool.getconn, timeout=60)
        wait_until(lambda: caplog.text.count("failed after") > 3, "the pool to give up", timeout=30)
        with server, waiting.result() as connection:
            assert connection.execute("SELECT 1").fetchone() == (1,)
