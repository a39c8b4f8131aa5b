"""Remembers for a moment what came of a form, so that its second copy can be told the same."""

import time
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.models import Receipt

# Long enough for an impatient second tap, and too short for a second form that is really meant.
KEPT = timedelta(seconds=10)
POLL_SECONDS = 0.05


def claim_form(key: str) -> Receipt | None:
    """None if the caller is to act on the form. Otherwise the receipt of the copy that was."""
    while True:
        try:
            with transaction.atomic():
                Receipt.objects.create(key=key, expires=timezone.now() + KEPT)
            return None
        except IntegrityError:
            if receipt := find_receipt(key):
                return receipt
            # A claim also lapses, since the process that made it may have died.
            Receipt.objects.filter(key=key, expires__lte=timezone.now()).delete()
            time.sleep(POLL_SECONDS)


def find_receipt(key: str) -> Receipt | None:
    return Receipt.objects.filter(key=key, expires__gt=timezone.now()).exclude(url="").first()


def write_receipt(key: str, url: str, user_id: int | None, notices: list[tuple[int, str]]) -> None:
    Receipt.objects.filter(key=key).update(
        url=url, user=user_id, notices=notices, expires=timezone.now() + KEPT
    )


def release_form(key: str) -> None:
    """A form that was refused did nothing, so it can be tried again."""
    Receipt.objects.filter(key=key, url="").delete()
