from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

MAX_LINE = 200


class ChatLine(models.Model):
    lobby = models.ForeignKey("Lobby", models.CASCADE, related_name="chat")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="chat_lines")
    text = models.CharField(max_length=MAX_LINE)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text


class Report(models.Model):
    """A player's complaint about a name or a chat line."""

    class Subject(models.TextChoices):
        NAME = "name", _("Name")
        CHAT = "chat", _("Chat line")

    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="reports_made"
    )
    accused = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    subject = models.CharField(max_length=4, choices=Subject)
    text = models.CharField(
        max_length=MAX_LINE, help_text="A copy, since chat goes when its lobby does."
    )
    note = models.CharField(max_length=MAX_LINE, blank=True)
    at = models.DateTimeField(default=timezone.now)
    handled = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["reporter", "accused", "subject", "text"], name="one_report_of_a_thing"
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_subject_display()}: {self.text}"
