import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings


@cache
def build_id() -> str:
    """Changes with the templates, scripts and styles, which an open page holds old copies of."""
    digest = hashlib.sha256()
    for folder in (*settings.TEMPLATES[0]["DIRS"], *settings.STATICFILES_DIRS):  # type: ignore[misc]
        for path in sorted(Path(folder).rglob("*")):
            if path.is_file():
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
