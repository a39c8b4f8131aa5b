from functools import cache

import pytest
from django.test import Client

from accounts.actions import create_token


class Api(Client):
    def call(self, method, path, body=""):
        send = getattr(self, method.lower())
        options = {} if method == "GET" else {"data": body, "content_type": "application/json"}
        response = send(f"/api/v1{path}", **options)
        return response.status_code, response.json()


@pytest.fixture
def api(person, rulesets):
    @cache
    def api(name):
        token = create_token(person(name), "test") if name else "nonsense"
        return Api(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {token}"})

    return api
