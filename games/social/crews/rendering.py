"""The parts of a crew's page that keep themselves up to date."""

from django.urls import reverse
from django.utils import timezone

from games.social.crews.models import Crew
from games.social.crews.models.results import month_of
from games.social.crews.selectors import standings
from games.social.crews.selectors.crews import Mate, rows_of
from games.social.live import LivePart


def table_part(crew: Crew, user_id: int) -> LivePart:
    (row,) = rows_of([crew], user_id)
    values = {"crew": crew, "table": row.table, "alone": len(row.portraits) == 1}
    url = reverse("crew_table", args=[crew.pk])
    return LivePart(url, "crews/parts/table.html", values, polls=True)


def results_part(crew: Crew, mates: list[Mate], user_id: int, *, all_time: bool) -> LivePart:
    month = None if all_time else month_of(timezone.now())
    rows = standings.standings(crew, mates, month)
    values = {
        "crew": crew,
        "buying": any(row.rounds_bought for row in rows),
        "user_id": user_id,
        "month": month,
        "standings": rows,
        "catches": standings.catches(crew, mates, month),
        "recent": standings.recent_games(crew),
    }
    url = reverse("crew_results", args=[crew.pk], query={"period": "all"} if all_time else None)
    return LivePart(url, "crews/parts/results.html", values, polls=False)


def gone_part(url: str, *, says_so: bool) -> LivePart:
    """In place of either, for someone who is no longer a member."""
    return LivePart(url, "crews/parts/gone.html", {"says_so": says_so}, polls=False)
