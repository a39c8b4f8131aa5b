from datetime import datetime

from django.db.models import Max

from accounts.models import User
from games.social.friends.models.challenges import Challenge, ChallengeQuerySet


def open_challenges(user: User) -> ChallengeQuerySet:
    """Both ways, newest first."""
    return Challenge.objects.open().shown_to(user.pk).with_names().order_by("-sent", "pk")


def unplayed_since(challenge: Challenge, since: datetime) -> int:
    """How many have reached its opponent from its challenger, since then and their last game."""
    pair = Challenge.objects.of(challenge.challenger_id).of(challenge.opponent_id)
    played = pair.filter(answer=Challenge.Answer.ACCEPTED).aggregate(last=Max("sent"))["last"]
    theirs = pair.filter(challenger=challenge.challenger_id, delivered=True)
    return theirs.filter(sent__gt=max(since, played or since)).count()
