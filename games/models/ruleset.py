from typing import Any, Self

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext

from accounts.models import User
from games.engine import InvalidRules, Rules
from games.engine.clocks import LIVE
from games.engine.rules import DEFAULT_RULES
from games.engine.settings import RULESET_SETTINGS


def _setting(key: str) -> dict[str, Any]:
    """A column's options, so that the engine alone says what a setting is."""
    setting, default = RULESET_SETTINGS[key], getattr(DEFAULT_RULES, key)
    options = {"verbose_name": setting.label, "help_text": setting.help, "default": default}
    return options if isinstance(default, bool) else options | {"choices": setting.choices}


class RulesetQuerySet(models.QuerySet["Ruleset"]):
    def offered_to(self, user: User | AnonymousUser) -> Self:
        return self.all() if user.is_staff else self.filter(listed=True)


class Ruleset(models.Model):
    """A named choice of settings. Lobbies and games take copies, so it is safe to edit."""

    name = models.CharField(max_length=60, unique=True)
    slug = models.SlugField(unique=True, help_text="Its name in links and in the API.")
    description = models.TextField(
        blank=True, max_length=400, help_text="A sentence or two for someone choosing a game."
    )

    dice = models.PositiveSmallIntegerField(**_setting("dice"))
    faces = models.PositiveSmallIntegerField(**_setting("faces"))
    bid_order = models.CharField(max_length=30, **_setting("bid_order"))
    wild_ones = models.CharField(max_length=30, **_setting("wild_ones"))
    bid_ones = models.BooleanField(**_setting("bid_ones"))
    stair = models.BooleanField(**_setting("stair"))
    penalty = models.CharField(max_length=30, **_setting("penalty"))
    exact_call = models.CharField(max_length=30, **_setting("exact_call"))
    palifico = models.BooleanField(**_setting("palifico"))
    opener = models.CharField(max_length=30, **_setting("opener"))

    shake = models.BooleanField(
        "shake to roll",
        default=False,
        help_text="The cups stay up until the opener shakes their phone or taps Roll.",
    )
    turn_seconds = models.PositiveSmallIntegerField(
        "turn clock",
        default=30,
        validators=[MinValueValidator(LIVE.shortest), MaxValueValidator(LIVE.longest)],
        help_text="Seconds for a turn in a quick match, and the default for a lobby.",
    )
    listed = models.BooleanField(
        default=True,
        help_text="Offered to players. Clear this to retire it, or to let only staff try it.",
    )
    rated = models.BooleanField(
        default=False, help_text="Its quick matches count for ratings, if no bot or guest plays."
    )
    position = models.PositiveSmallIntegerField(
        default=100, help_text="Lower numbers come first in every list."
    )

    objects = RulesetQuerySet.as_manager()

    class Meta:
        ordering = ["position", "name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("rules", args=[self.slug])

    @property
    def translated_name(self) -> str:
        """The catalogue has the presets' words. What an admin has written is shown as it is."""
        return gettext(self.name)

    @property
    def translated_description(self) -> str:
        return gettext(self.description)

    @property
    def rules(self) -> Rules:
        return Rules(**{key: getattr(self, key) for key in RULESET_SETTINGS})

    def clean(self) -> None:
        try:
            _ = self.rules
        except InvalidRules as error:
            raise ValidationError(error.problems) from error
