from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone


class KnockQuerySet(models.QuerySet["Knock"]):
    def showing(self) -> Self:
        return self.filter(expires__gt=timezone.now())


class Knock(models.Model):
    """A card on whatever page someone has open: a challenge, an invitation, a crew's call.

    It only points to the thing that waits for them, so dismissing it answers nothing.
    """

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="knocks", db_index=False
    )
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="knocks_sent")
    kind = models.SlugField(db_index=False, help_text="Its template is social/knocks/KIND.html.")
    about = models.CharField(max_length=40, help_text="The id of the challenge, table or crew.")
    context = models.JSONField(default=dict)
    sent = models.DateTimeField(default=timezone.now, db_index=True)
    # Taking one back also sets this, so that a page which missed the event still finds out.
    expires = models.DateTimeField(db_index=True)

    objects = KnockQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["kind", "about"], name="knocks_about")]
        constraints = [
            models.UniqueConstraint(fields=["user", "kind", "about"], name="one_knock_each")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.about}"
