"""Runs code against a site's database: a line of JSON in, a line of JSON out.

One process serves every call, since starting Django each time would take a second.
"""

import io
import json
import sys
import traceback
from contextlib import redirect_stdout
from importlib import import_module

import django
from django.apps import apps
from django.conf import settings
from django.contrib import auth
from django.db import close_old_connections


def log_in(name, password, fields):
    """The key of a new session for this user, who is made if need be."""
    users = auth.get_user_model().objects
    user = users.filter(**{users.model.USERNAME_FIELD: name}).first()
    user = user or users.create_user(name, password=password, **fields)
    session = import_module(settings.SESSION_ENGINE).SessionStore()
    session[auth.SESSION_KEY] = str(user.pk)
    session[auth.BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[-1]
    session[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    return session.session_key


def run(code):
    names = {model.__name__: model for model in apps.get_models()} | {"log_in": log_in}
    try:
        with redirect_stdout(io.StringIO()) as output:
            exec(code, names)
    except Exception:
        return {"error": traceback.format_exc()}
    finally:
        close_old_connections()
    return {"output": output.getvalue()}


if __name__ == "__main__":
    django.setup()
    for line in sys.stdin:
        print(json.dumps(run(json.loads(line))), flush=True)
