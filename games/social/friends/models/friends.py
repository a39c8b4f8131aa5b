from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone


class FriendshipQuerySet(models.QuerySet["Friendship"]):
    def of(self, user_id: int) -> Self:
        return self.filter(Q(one=user_id) | Q(other=user_id))

    def between(self, *user_ids: int) -> Self:
        return self.filter(one=min(user_ids), other=max(user_ids))


class Friendship(models.Model):
    """One row for a pair, whose older account comes first."""

    one = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    other = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    since = models.DateTimeField(default=timezone.now)

    objects = FriendshipQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["one", "other"], name="one_friendship_per_pair"),
            models.CheckConstraint(condition=Q(one__lt=F("other")), name="friends_in_order"),
        ]

    def __str__(self) -> str:
        # It has no name in it, since the admin's log would keep that after a deletion.
        return f"Friendship {self.pk}"


class FriendRequestQuerySet(models.QuerySet["FriendRequest"]):
    def open(self) -> Self:
        return self.filter(declined=False, expires__gt=timezone.now())

    def waiting_for(self, user_id: int) -> Self:
        return self.open().filter(receiver=user_id, delivered=True)

    def of(self, user_id: int) -> Self:
        return self.filter(Q(sender=user_id) | Q(receiver=user_id))

    def between(self, *user_ids: int) -> Self:
        return self.filter(sender__in=user_ids, receiver__in=user_ids)


class FriendRequest(models.Model):
    """One that is declined stays until it `expires`, and until then cannot be sent again."""

    sender = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    receiver = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    delivered = models.BooleanField(
        default=True, help_text="If not, a block stopped it, and its sender is not told."
    )
    declined = models.BooleanField(default=False)
    sent = models.DateTimeField(default=timezone.now)
    expires = models.DateTimeField(db_index=True)

    objects = FriendRequestQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["sender", "receiver"], name="one_friend_request_each"),
            models.CheckConstraint(condition=~Q(sender=F("receiver")), name="no_self_request"),
        ]

    def __str__(self) -> str:
        return f"Friend request {self.pk}"
