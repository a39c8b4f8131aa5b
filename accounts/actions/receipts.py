"""Remembers for a moment what came of a form, so that its second copy can be told the same."""

import time
from datetime import timedelta

from django.utils import timezone

from accounts.models import Receipt

# Long enough for an impatient second tap, and too short for a second form that is really meant.
KEPT = timedelta(seconds=10)
POLL_SECONDS = 0.05


def claim_form(key: str) -> Receipt | None:
    """None if the caller is to act on the form. Otherwise the receipt of the copy that was."""
    while True:
        now = timezone.now()
        receipt, claimed = Receipt.objects.get_or_create(key=key, defaults={"expires": now + KEPT})
        if claimed:
            return None
        if receipt.expires <= now:  # A claim also lapses, since its process may have died.
            Receipt.objects.filter(key=key, expires__lte=now).delete()
        elif receipt.url:
            return receipt
        else:
            time.sleep(POLL_SECONDS)


def find_receipt(key: str) -> Receipt | None:
    return Receipt.objects.filter(key=key, expires__gt=timezone.now()).exclude(url="").first()


def write_receipt(
    key: str, url: str, user_id: int | None, login: str, notices: list[tuple[int, str]]
) -> None:
    Receipt.objects.filter(key=key).update(
        url=url, user=user_id, login=login, notices=notices, expires=timezone.now() + KEPT
    )


def release_form(key: str) -> None:
    """A form that was refused did nothing, so it can be tried again."""
    Receipt.objects.filter(key=key, url="").delete()
