"""An ended game never changes, so its review is worked out when it is first asked for, and kept."""

from threading import Lock

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from games.actions.apart import refused_if_it_fails
from games.models import Game, StoredChapter, StoredReview
from games.review.apart import run_apart
from games.review.overview import EDITION, work_out
from games.selectors.records import record_of

# So that people who ask for a review together do not each have it worked out.
_working = Lock()

FAILED = _("The site could not work through this game just now. Try again shortly.")


def review_of(game: Game) -> StoredReview:
    if review := _stored(game):
        return review
    with _working, refused_if_it_fails(FAILED):
        return _stored(game) or _store(game, **run_apart(work_out, record_of(game)))


def _stored(game: Game) -> StoredReview | None:
    if review := StoredReview.objects.filter(game=game, edition=EDITION).first():
        review.game = game
    return review


@transaction.atomic
def _store(
    game: Game, overview: dict[str, object], chapters: list[tuple[int, str]]
) -> StoredReview:
    """Over an older edition, or the same one from another web process."""
    review, _ = StoredReview.objects.update_or_create(
        game=game, defaults={"edition": EDITION, "packed": overview}
    )
    review.chapters.all().delete()
    StoredChapter.objects.bulk_create(
        StoredChapter(review=review, first=first, json=text) for first, text in chapters
    )
    return review
