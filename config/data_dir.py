"""The folder that holds the SQLite file, the generated secret key and the static files."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks


@contextmanager
def locked(data_dir: Path) -> Iterator[None]:
    """Make the folder if need be, and keep out other processes that are setting it up."""
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = (data_dir / "lock").open("a")
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to {data_dir}: {error.strerror}. Set DATA_DIR to a folder of your own."
        ) from error
    with lock:
        locks.lock(lock, locks.LOCK_EX)
        yield


@contextmanager
def claimed(data_dir: Path) -> Iterator[bool]:
    """Whether no other process is serving from this folder."""
    with (data_dir / "serving").open("a") as lock:
        yield locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB)


def write_private(path: Path, content: bytes) -> None:
    """Write a file that only its owner can read, and that nobody sees half written."""
    draft = path.with_suffix(".draft")
    draft.touch(mode=0o600)
    draft.write_bytes(content)
    draft.replace(path)


@cache
def secret_key(data_dir: Path) -> str:
    path = data_dir / "secret_key"
    if not path.exists():
        with locked(data_dir):
            if not path.exists():
                write_private(path, secrets.token_urlsafe(48).encode())
    return path.read_text().strip()
