"""Who may see a crew. Its code shows it to anyone, and its id only to its members."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import limits
from accounts.refusals import NotFound
from games.models.lobby import read_code
from games.social.crews.models import Crew

WRONG_CODES = limits.Limit(
    "wrong crew codes", 100, 600, gettext_lazy("Too many wrong crew links were tried here.")
)


def access_crew(typed_code: str, user_id: int | None, address: str) -> Crew:
    code = read_code(typed_code)
    crew = Crew.objects.filter(code=code).first()
    if crew is None and user_id:
        own = Crew.objects.filter(memberships__user=user_id)
        crew = next((one for one in own if code in one.former_codes), None)
    if crew is None:
        limits.spend(WRONG_CODES, address)
        message = _(
            "No crew has that link. It may have been changed, so ask for the new one. "
            "If you are a member, you will find your crew under Crews in the menu."
        )
        raise NotFound(message)
    if not (user_id and crew.memberships.filter(user=user_id).exists()):
        # Someone who is trying codes must not be able to tell a right one from a wrong one.
        limits.check(WRONG_CODES, address)
    return crew


def access_own_crew(crew_id: int, user_id: int) -> Crew:
    crew = Crew.objects.filter(pk=crew_id, memberships__user=user_id).first()
    if crew is None:
        raise not_a_member()
    return crew


def not_a_member() -> NotFound:
    return NotFound(_("You are not in that crew, or it has been disbanded."), "not_in_crew")
