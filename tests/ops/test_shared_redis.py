"""A Redis that is reached over TLS, or that other apps and sites use too."""

import subprocess
import sys

import pytest
import redis

from games.ops.server.certificate import certificate_for
from tests.harness.processes import ROOT, Process, clean_environment, free_port, wait_until
from tests.harness.services import Redis
from tests.harness.sites import CELERY, WORKER

pytestmark = pytest.mark.skipif(not Redis.installed(), reason="Redis is not installed")

TRY_EACH_CLIENT = """
import asyncio, config, django
django.setup()
from channels.layers import get_channel_layer
from config import celery_app
from games.ops import health

clients = {
    "celery": lambda: celery_app.send_task("games.tasks.sweep", retry=False),
    "layer": lambda: asyncio.run(get_channel_layer()._stock("group_send", "table", {})),
    "health": health._ping_redis,
}
for name, use in clients.items():
    try:
        use()
        print(name, "ok")
    except Exception as error:
        print(name, "refused" if "certificate verify failed" in str(error) else repr(error))
"""


def try_each_client(tmp_path, **variables):
    env = clean_environment(DATA_DIR=tmp_path, **variables)
    command = [sys.executable, "-c", TRY_EACH_CLIENT]
    output = subprocess.check_output(command, env=env, cwd=ROOT, text=True)
    return dict(line.split(" ", 1) for line in output.splitlines())


@pytest.fixture(scope="module")
def secure(tmp_path_factory):
    """Its certificate is self-signed, and is for localhost but not for 127.0.0.1."""
    pem, port = certificate_for(["localhost"], tmp_path_factory.mktemp("redis")), free_port()
    tls = ["--tls-port", port, "--tls-cert-file", pem, "--tls-key-file", pem]
    with Redis(*tls, "--tls-auth-clients", "no"):
        yield {"port": port, "pem": pem}


@pytest.mark.parametrize(
    ("url", "outcome"),
    [
        ("rediss://localhost:{port}/0", "refused"),
        ("rediss://127.0.0.1:{port}/0?ssl_ca_certs={pem}", "refused"),
        ("rediss://localhost:{port}/0?ssl_ca_certs={pem}&ssl_cert_reqs=CERT_REQUIRED", "ok"),
        ("rediss://127.0.0.1:{port}/0?ssl_cert_reqs=none", "ok"),
    ],
    ids=["unknown issuer", "wrong name", "trusted", "told not to check"],
)
def test_every_client_checks_the_certificate(secure, tmp_path, url, outcome):
    outcomes = try_each_client(tmp_path, REDIS_URL=url.format(**secure))
    assert outcomes == dict.fromkeys(["celery", "layer", "health"], outcome)


def test_a_site_keeps_to_its_prefix_and_ignores_another_apps_variables(tmp_path):
    with Redis() as server, redis.Redis.from_url(server.url) as client:
        theirs = server.url.removesuffix("0") + "1"
        brokers = ["BROKER_URL", *(f"CELERY_BROKER{kind}_URL" for kind in ("", "_READ", "_WRITE"))]
        variables = dict.fromkeys([*brokers, "CELERY_RESULT_BACKEND"], theirs)
        variables |= {"CELERY_LOADER": "their.Loader", "CELERY_WORKER_POOL": "gevent"}
        variables |= {"REDIS_URL": server.url, "REDIS_PREFIX": "pub"}
        client.lpush("celery", "another app's task")
        everything = client.pubsub()
        everything.psubscribe("*")

        assert set(try_each_client(tmp_path, **variables).values()) == {"ok"}
        assert client.llen("pub.celery") == 1
        env = clean_environment(DATA_DIR=tmp_path, **variables)
        with Process("worker", [*WORKER, "--hostname=pub@here"], "[queues]", env=env, cwd=ROOT):
            wait_until(lambda: not client.llen("pub.celery"), "the worker to take the task")
            ping = [*CELERY, "inspect", "ping", "--timeout=30", "--destination=pub@here"]
            subprocess.run(ping, env=env, cwd=ROOT, check=True)
            assert {key for key in client.scan_iter() if not key.startswith(b"pub.")} == {b"celery"}

        assert client.lrange("celery", 0, -1) == [b"another app's task"]
        assert client.info("keyspace").keys() == {"db0"}
        heard = iter(lambda: everything.get_message(timeout=0.1), None)
        channels = {message["channel"] for message in heard if message["type"] == "pmessage"}
        assert len(channels) == 2  # The layer's and Celery's.
        assert all(channel.startswith(b"pub.") for channel in channels)
