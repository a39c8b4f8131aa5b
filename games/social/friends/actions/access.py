from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import NotFound
from games.actions.access import is_game_id
from games.social.friends.models import Challenge


def access_challenge(user: User, challenge_id: str) -> Challenge:
    own = Challenge.objects.shown_to(user.pk).with_names()
    challenge = own.filter(pk=challenge_id).first() if is_game_id(challenge_id) else None
    if challenge is None:
        raise NotFound(_("There is no such challenge."))
    return challenge
