from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.views.visitors import AuthenticatedRequest
from games.social import actions


@require_POST
@login_required
def dismiss(request: AuthenticatedRequest, knock_id: int) -> HttpResponse:
    actions.dismiss(request.user, knock_id)
    return HttpResponse(status=204)
