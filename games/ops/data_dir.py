"""The folder that holds the SQLite file, the generated secret key and the static files."""

import errno
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "It is a file" if isinstance(error, FileExistsError) else error.strerror
        raise ImproperlyConfigured(
            f"Cannot write to {folder}: {reason}. Set DATA_DIR to a folder of your own."
        ) from error


@contextmanager
def locked(data_dir: Path) -> Iterator[None]:
    """Make the folder if need be, and keep out other processes that are setting it up."""
    make_folder(data_dir)
    with (data_dir / "lock").open("a") as lock:
        locks.lock(lock, locks.LOCK_EX)
        try:
            yield
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise
            raise ImproperlyConfigured(f"Cannot write to {data_dir}: {error.strerror}.") from error


@contextmanager
def serving(data_dir: Path) -> Iterator[None]:
    """Makes `is_served` true meanwhile. The lock is shared, and ends with the process."""
    with (data_dir / "serving").open("a") as lock:
        locks.lock(lock, locks.LOCK_SH)
        yield


def is_served(data_dir: Path) -> bool:
    with locked(data_dir), (data_dir / "serving").open("a") as lock:
        return not locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB)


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


def keep_secret_key(data_dir: Path, key: str) -> None:
    with locked(data_dir):
        write_private(data_dir / "secret_key", key.encode())
