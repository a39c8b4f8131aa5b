from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

ONLY_ROW = 1


class SiteSettings(models.Model):
    """One row, or none until the owner first saves it. An empty field means the default."""

    id = models.PositiveSmallIntegerField(primary_key=True, editable=False)
    name = models.CharField(
        max_length=40, blank=True, help_text="Leave it empty for “Liar’s Dice”."
    )
    contact = models.EmailField(
        "contact email", blank=True, help_text="Anyone can read it, on About and Privacy."
    )
    # Together these two fit in DATA_UPLOAD_MAX_MEMORY_SIZE, in any script.
    about = models.TextField(max_length=3000, blank=True)
    privacy = models.TextField(max_length=12000, blank=True)
    keep_standard_privacy = models.BooleanField(
        "follow it with the standard privacy text",
        default=True,
        help_text="That says what this software stores, for how long, and which cookies it sets.",
    )
    banner = models.CharField(
        "message",
        max_length=140,  # A few lines on a small phone, which is all that a table can spare.
        blank=True,
        help_text="Shown on every page, and at once on open tables. Empty it to take it down.",
    )
    banner_until = models.DateTimeField(
        "until", null=True, blank=True, help_text="In UTC. Leave it empty for no end."
    )
    banner_posted_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = "site settings"
        constraints = [models.CheckConstraint(condition=models.Q(id=ONLY_ROW), name="one_site")]

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        return self.name or _("Liar’s Dice")

    @property
    def current_banner(self) -> str:
        ended = self.banner_until and self.banner_until <= timezone.now()
        return "" if ended else self.banner


class Day(models.Model):
    """A past day's totals, kept so that the admin's front page need not count a month of games."""

    date = models.DateField(primary_key=True)
    games = models.PositiveIntegerField()
    players = models.PositiveIntegerField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.date)


class Wait(models.Model):
    """How long someone waited for a quick match. It does not say who."""

    ended_at = models.DateTimeField(db_index=True)
    seconds = models.FloatField()
    got_bots = models.BooleanField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.seconds:.0f} s"
