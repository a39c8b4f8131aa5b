import hashlib
from functools import cache
from pathlib import Path

from django.apps import apps
from django.conf import settings


@cache
def build_id() -> str:
    """Changes with the templates, scripts and styles, which an open page holds old copies of."""
    own = [app for app in apps.get_app_configs() if app.name.startswith(("accounts", "games"))]
    in_apps = [Path(app.path, folder) for app in own for folder in ("templates", "static")]
    return digest_of(*settings.TEMPLATES[0]["DIRS"], *settings.STATICFILES_DIRS, *in_apps)  # type: ignore[misc]


def digest_of(*folders: Path) -> str:
    digest = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
