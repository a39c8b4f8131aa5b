import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings


@cache
def build_id() -> str:
    """Changes with the templates, scripts and styles, which an open page holds old copies of."""
    return digest_of(*settings.TEMPLATES[0]["DIRS"], *settings.STATICFILES_DIRS)  # type: ignore[misc]


def digest_of(*folders: Path) -> str:
    digest = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
