"""The secret key, the site's names, HTTPS, and what a page may load."""

import os

from csp.constants import NONE, SELF
from django.utils.functional import lazy

from config.data_dir import secret_key
from config.settings.environment import DATA_DIR, env

DEBUG = env.bool("DEBUG", default=False)

# Lazy, so that commands which sign nothing write nothing. Not through `env`, which would take a
# key that starts with "$" for the name of another variable.
SECRET_KEY = os.environ.get("SECRET_KEY") or lazy(secret_key, str)(DATA_DIR)

LISTED_HOSTS = env.str("ALLOWED_HOSTS", default="").replace(",", " ").split()
ALLOWED_HOSTS = LISTED_HOSTS or [".localhost", "127.0.0.1", "[::1]"]

if env.int("TRUSTED_PROXIES", default=0):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

if env.bool("HTTPS", default=False):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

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
