"""The secret key, the site's names, HTTPS, and what a page may load."""

import re

from csp.constants import NONE, SELF
from django.utils.functional import lazy

from config.settings.accounts import TRUSTED_PROXIES
from config.settings.environment import DATA_DIR, switch, text
from games.ops.data_dir import secret_key

DEBUG = switch("DEBUG", default=False)

# Lazy, so that commands which sign nothing write nothing.
SECRET_KEY = text("SECRET_KEY") or lazy(secret_key, str)(DATA_DIR)
SECRET_KEY_IS_GIVEN = bool(text("SECRET_KEY"))

# People paste whole addresses, and Django wants only the names.
LISTED_HOSTS = [
    re.sub(r"^\w+://|(:\d+)?(/.*)?$", "", host).replace("*.", ".")
    for host in text("ALLOWED_HOSTS").replace(",", " ").split()
]
ALLOWED_HOSTS = LISTED_HOSTS or [".localhost", "127.0.0.1", "[::1]"]

if TRUSTED_PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

if switch("HTTPS", default=False):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

CSRF_FAILURE_VIEW = "games.views.csrf.csrf_failure"

DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
