"""What a block, a ban, a deletion and time do to friends and challenges."""

from datetime import timedelta

from django.db.models import Model, QuerySet
from django.utils import timezone

from accounts.locking import lock_rows
from accounts.models import User
from games.social.actions import refresh_pages
from games.social.friends.actions import challenge_news, challenges, friendships
from games.social.friends.models import Challenge, FriendRequest, Friendship, Preferences, Sighting
from games.social.friends.selectors.relations import friend_ids

CHALLENGES_KEPT = timedelta(days=7)  # After they expire, or would have.


def keep_apart(blocker_id: int, blocked_id: int) -> None:
    """To the blocked person, all of it looks like being unfriended and left unanswered."""
    unanswered = Challenge.objects.open()
    for challenge in unanswered.filter(challenger=blocker_id, opponent=blocked_id):
        challenges.close(challenge, Challenge.Answer.WITHDRAWN)
    for challenge in unanswered.filter(challenger=blocked_id, opponent=blocker_id):
        challenge_news.take_back_challenge(challenge)
        Challenge.objects.filter(pk=challenge.pk).update(delivered=False)
    for request in FriendRequest.objects.open().filter(sender=blocker_id, receiver=blocked_id):
        friendships.delete_request(request)
    FriendRequest.objects.filter(sender=blocked_id, receiver=blocker_id).update(delivered=False)
    friendships.end_friendship(blocker_id, blocked_id)
    refresh_pages(blocker_id)


def close_account(user: User, *, deleted: bool) -> None:
    """A ban can be lifted, so it only hides friendships, and keeps preferences."""
    for challenge in Challenge.objects.open().of(user.pk):
        challenge_news.take_back_challenge(challenge)
        refresh_pages(challenge.challenger_id, challenge.opponent_id)
    _delete(Challenge.objects.of(user.pk) if deleted else Challenge.objects.open().of(user.pk))
    _delete(FriendRequest.objects.of(user.pk))
    refresh_pages(*friend_ids(user.pk))
    if deleted:
        _delete(Friendship.objects.of(user.pk))
        Sighting.objects.filter(user=user).delete()
        Preferences.objects.filter(user=user).delete()


def forget_old() -> None:
    now = timezone.now()
    FriendRequest.objects.filter(expires__lte=now).delete()
    Challenge.objects.filter(expires__lte=now - CHALLENGES_KEPT).delete()


def _delete(rows: QuerySet[Model]) -> None:
    """The other person's row is not locked, and their account may be closing too."""
    rows.filter(pk__in=[row.pk for row in lock_rows(rows)]).delete()
