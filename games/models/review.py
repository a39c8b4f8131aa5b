"""A game's review, kept once it has been worked out. It names nobody, and the log gives it back."""

from functools import cached_property

from django.db import models

from games.review.chapters import Chapter
from games.review.overview import Overview


class StoredReview(models.Model):
    game = models.OneToOneField("Game", models.CASCADE, primary_key=True, related_name="review")
    edition = models.PositiveSmallIntegerField()
    packed = models.JSONField()

    def __str__(self) -> str:
        return f"Review of {self.game_id}"

    @cached_property
    def overview(self) -> Overview:
        return Overview.unpack(self.packed)

    def chapter_at(self, index: int) -> Chapter:
        """The one that has this entry of the log."""
        return self.chapters.filter(first__lte=index).latest("first").unpack()


class StoredChapter(models.Model):
    review = models.ForeignKey(
        StoredReview, models.CASCADE, related_name="chapters", db_index=False
    )
    first = models.PositiveIntegerField(help_text="The number of its first move.")
    json = models.TextField()

    class Meta:
        ordering = ["first"]
        constraints = [
            models.UniqueConstraint(fields=["review", "first"], name="one_chapter_from_a_move")
        ]

    def __str__(self) -> str:
        return f"From move {self.first}"

    def unpack(self) -> Chapter:
        return Chapter.from_json(self.review.game.rules, self.first, self.json)
