"""How a member's button finds its crew, and leads on."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.views.repeats import acts_once
from accounts.views.visitors import AuthenticatedRequest, View, login_required_to_post
from games.social.buttons import go_to
from games.social.crews.actions.access import access_own_crew


def crew_button(press: Callable[..., str]) -> View:
    """A POST about one's own crew. `press` returns the address to go to next."""

    @require_POST
    @acts_once
    @login_required_to_post
    @wraps(press)
    def view(request: AuthenticatedRequest, crew_id: int, **kwargs: Any) -> HttpResponse:
        crew = access_own_crew(crew_id, request.user.pk)
        return go_to(request, press(request, crew, **kwargs))

    return view
