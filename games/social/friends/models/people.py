"""What is kept about one person."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

LINK_LENGTH = 16  # Of a lobby code's 32 characters, so it is beyond guessing.
ONLINE_FOR = timedelta(seconds=75)  # After a sighting.


class Challengers(models.TextChoices):
    ANYONE = "anyone", pgettext_lazy("who may challenge me", "Anyone")
    FRIENDS = "friends", pgettext_lazy("who may challenge me", "Friends")
    NOBODY = "nobody", pgettext_lazy("who may challenge me", "Nobody")


class Preferences(models.Model):
    """Someone who has no row has the defaults."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    challengers = models.CharField(
        _("Who may challenge me"), max_length=10, choices=Challengers, default=Challengers.ANYONE
    )
    show_online = models.BooleanField(_("Show me as online"), default=True)
    # NULL, not "", because any number of NULLs can share a unique column.
    link = models.CharField(  # noqa: DJ001
        max_length=LINK_LENGTH, unique=True, null=True, editable=False
    )

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return f"Preferences {self.pk}"

    @property
    def link_path(self) -> str:
        return reverse("friend_link", args=[self.link]) if self.link else ""


class Sighting(models.Model):
    """When someone last had a page open. Only those who have a friend to show it to have one."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    at = models.DateTimeField(null=True)  # In no index, so that Postgres updates it in place.

    def __str__(self) -> str:
        return f"Sighting {self.pk}"
