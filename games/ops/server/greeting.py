"""What `serve` tells the person who started it."""

import io
import shlex
import sys
from contextlib import suppress
from pathlib import Path

import segno
from django.conf import settings

from config.settings.environment import text

SELF_SIGNED = (
    "The certificate is self-signed, so each browser warns once: choose Advanced, then proceed."
)
ONLY_HERE = "Only this computer can open it. For phones on your network, add --lan."
NO_SHAKING = "Phones can shake to roll only with --https. Without it they get a button."
NEEDS_TRUSTED_PROXY = (
    "With HTTPS=on, every page will redirect without end. "
    "Behind a proxy, set TRUSTED_PROXIES=1. With none, add --https."
)
NEEDS_REDIS = (
    "Without REDIS_URL, web processes hear of each other's moves up to two seconds late. "
    "Run only one, or set REDIS_URL."
)


def invitation(urls: list[str], encoding: str) -> str:
    likeliest, *others = urls
    lines = [f"Friends on this network join at {likeliest}/", qr_code(f"{likeliest}/", encoding)]
    if others:
        lines.append(f"If that fails, try {' or '.join(f'{url}/' for url in others)}")
    return "\n".join(lines)


def qr_code(url: str, encoding: str) -> str:
    has_blocks = bool("▀".encode(encoding, "ignore"))
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=has_blocks)
    return drawing.getvalue().rstrip("\n")


def needs_workers() -> str:
    celery = shlex.join([_shortened(sys.executable), "-m", "celery", "-A", "config"])
    parts = ("worker --queues=celery", "worker --queues=bots --hostname=bots", "beat")
    advice = "With REDIS_URL set, clocks and bots need these too, run with the same variables:"
    return "\n    ".join([advice, *(f"{celery} {part}" for part in parts)])


def first_admin() -> str:
    """A command that works as it stands, in a new terminal in the same folder."""
    if service := settings.COMPOSE_SERVICE:
        return _admin_advice(f"docker compose exec {service} liars-dice createsuperuser")
    folder = f"DATA_DIR={shlex.quote(str(settings.DATA_DIR))} " if text("DATA_DIR") else ""
    program = [sys.executable, sys.argv[0]] if sys.argv[0].endswith(".py") else sys.argv[:1]
    command = shlex.join([*map(_shortened, program), "createsuperuser"])
    proviso = " with the same DATABASE_URL" if settings.DATABASE_URL else ""
    return _admin_advice(folder + command, proviso)


def _admin_advice(command: str, proviso: str = "") -> str:
    return f"To make the first admin, run this{proviso}, then log in at /admin/:\n    {command}"


def _shortened(program: str) -> str:
    path = Path(program).absolute()  # Resolving a link would lead out of the virtual environment.
    with suppress(ValueError):
        return f"./{path.relative_to(Path.cwd())}"
    return str(path)
