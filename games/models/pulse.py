from django.db import models


class Pulse(models.Model):
    """When the sweep, or one web process, was last known to be working."""

    SWEEP = "sweep"
    SITE = "site"  # No process: when the sweep last knew that a move could be made.

    name = models.CharField(primary_key=True, max_length=40)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name
