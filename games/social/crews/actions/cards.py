"""The knocks that give news of a crew. Each is about its id."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Q

from accounts.locking import lock_rows
from accounts.models import User
from games.social.actions import knock, refresh_pages
from games.social.crews.actions.calling import CALL
from games.social.crews.actions.holding import Held
from games.social.crews.models import Crew
from games.social.models import Knock

KEPT, OFFERED, REMOVED, DISBANDED = "crew_kept", "crew_offered", "crew_removed", "crew_disbanded"
NEWS_LASTS = timedelta(days=3)


def tell(crew: Crew, sender: User, user_ids: Iterable[int], kind: str, **more: str) -> None:
    context = {"crew": crew.name, **more}
    knock(sender, user_ids, kind, str(crew.pk), lasts=NEWS_LASTS, context=context)


def rename(held: Held) -> None:
    """On those that lead to the crew, and on its call."""
    theirs = Q(kind__in=[KEPT, OFFERED], about=str(held.crew.pk))
    if held.table:
        theirs |= Q(kind=CALL, about=held.table.code)
    for card in lock_rows(Knock.objects.showing().filter(theirs)):
        card.context["crew"] = held.crew.name
        card.save(update_fields=["context"])
        refresh_pages(card.user_id)
