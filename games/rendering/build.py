import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings


@cache
def build_id() -> str:
    """Changes with the templates, scripts and styles, which an open page holds old copies of."""
    return digest_of(*settings.TEMPLATES[0]["DIRS"], *settings.STATICFILES_DIRS, *folders_in_apps())  # type: ignore[misc]


def folders_in_apps() -> list[Path]:
    """The templates and static files that features keep with their code."""
    packages = [Path(__file__).parents[2] / name for name in ("accounts", "games")]
    return sorted(
        folder
        for package in packages
        for name in ("templates", "static")
        for folder in package.rglob(name)
    )


def digest_of(*folders: Path) -> str:
    digest = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
