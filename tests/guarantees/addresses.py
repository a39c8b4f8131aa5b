"""Every route that the site has, found by asking Django, so that none can be forgotten."""

from functools import cache

from django.contrib import admin
from django.urls import get_resolver, reverse


def named_routes(patterns=None, namespace="", parameters=()):
    """Each route's name, and the names of its parameters."""
    routes = {}
    for route in get_resolver().url_patterns if patterns is None else patterns:
        own = (*parameters, *route.pattern.regex.groupindex)
        if hasattr(route, "url_patterns"):
            inner = f"{namespace}{route.namespace}:" if route.namespace else namespace
            routes |= named_routes(route.url_patterns, inner, own)
        elif route.name:
            routes[namespace + route.name] = own
        else:
            # Only the admin's redirects and the API's 404 may go without a name.
            assert namespace == "admin:" or route.callback.__name__ == "no_such_call", route
    return routes


@cache
def parameters_of(name):
    return named_routes()[name]


def address(name, values):
    return reverse(name, kwargs={key: values[key] for key in parameters_of(name)})


def site_routes():
    return [name for name in named_routes() if not name.startswith("admin:")]


def admin_addresses():
    """The admin's own pages, each model's list and form, and every page about every row."""
    for name, parameters in named_routes().items():
        if name.startswith("admin:") and not parameters:
            yield reverse(name)
    for model in admin.site._registry:
        prefix = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        for pk in model.objects.order_by("pk").values_list("pk", flat=True):
            for page in ("change", "history", "delete"):
                yield reverse(f"{prefix}_{page}", args=[pk])
