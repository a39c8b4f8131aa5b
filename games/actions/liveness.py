"""Nobody loses time to an outage.

Each web process, and the sweep, keeps stamping a row. A timeout is made only if every web process
was working after its deadline, and once an outage is over every live turn gets a full clock again.
A slow one gets the length of the outage, as does a game that would be lost if it were forgotten.
A process that falls silent may be frozen, with its sockets still open. So its outage lasts until it
wakes, or until its players have had time to find another.
"""

import uuid
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Greatest, Least
from django.utils import timezone

from accounts.locking import lock_rows
from games import events
from games.models import Due, Game, Lobby, Member, Pulse
from games.models.game import GameQuerySet
from games.models.kinds import kinds_with
from games.models.lobby import AWAY_AFTER

STALE_AFTER = timedelta(seconds=5)
HARDLY_BEGUN = timedelta(seconds=2)  # A turn this new keeps its clock, and so its version.
# A page gives up on a silent socket within 20 seconds, and Caddy on a silent request in 45.
STRANDED_AT_MOST = timedelta(seconds=60)
SLOW_GRACE = timedelta(minutes=30)


def stamp_web(name: str | None, *, failed: bool = False) -> str:
    """Returns the name to stamp next time. Pass None at the start, and say if the last try failed.

    A process that was out of action takes a new name. Its old row goes stale as if it had died,
    which is how the sweep learns of the outage.
    """
    now = timezone.now()
    fresh = Pulse.objects.filter(name=name, at__gt=now - STALE_AFTER)
    if name and not failed and fresh.update(at=now):
        return name
    if name:  # It has woken, so its players need no more time to find another.
        Pulse.objects.filter(name=name).update(at=now - STRANDED_AT_MOST)
    return Pulse.objects.create(name=f"web {uuid.uuid4().hex}", at=now).name


def stamp_sweep() -> datetime | None:
    """Returns the last moment at which every player could reach the site, if one is known."""
    now = timezone.now()
    fresh, stale, site_up_at = _pulses(now)
    webs = [at for name, at in fresh.items() if name != Pulse.SWEEP]
    stranded = any(at > now - STRANDED_AT_MOST for name, at in stale.items() if name != Pulse.SWEEP)
    if webs and stranded:
        _restart_clocks(Game.objects.filter(deadline__lte=now), now)
    elif webs and (stale or Pulse.SWEEP not in fresh):
        with transaction.atomic():
            Pulse.objects.filter(name__in=stale, at__lte=now - STALE_AFTER).delete()
            _make_up_for_outage(now)
    with transaction.atomic(savepoint=False):
        stamp = Pulse(name=Pulse.SWEEP, at=now)
        Pulse.objects.bulk_create(
            [stamp], update_conflicts=True, update_fields=["at"], unique_fields=["name"]
        )
        if webs:
            _stamp_site(site_up_at, max(webs))
    return None if stranded else min(webs, default=None)


def all_is_well() -> bool:
    """Whether the site is reachable, and has made up for any time that it was not."""
    fresh, stale, _site_up_at = _pulses(timezone.now())
    return not stale and Pulse.SWEEP in fresh and len(fresh) > 1


def slow_deadlines_hold() -> bool:
    """During an outage they do not, since it has yet to be added to them."""
    return Pulse.objects.filter(name=Pulse.SITE, at__gt=timezone.now() - STALE_AFTER).exists()


def outage_outstanding() -> bool:
    """Whether one has begun that `outage_ended` has yet to tell of."""
    return Pulse.objects.filter(name=Pulse.SITE, at__lte=timezone.now() - STALE_AFTER).exists()


def give_more_time(game_id: str) -> None:
    """For a turn whose timeout could not be saved."""
    now, game = timezone.now(), Game.objects.filter(pk=game_id)
    _restart_clocks(game, now)
    overdue = game.filter(slow_deadline__lte=now, due=Due.TIMEOUT)
    overdue.update(deadline=now + SLOW_GRACE, version=F("version") + 1)


def _restart_clocks(games: GameQuerySet, now: datetime) -> None:
    # One UPDATE for all games, with no events: the heartbeat notices their new versions.
    timed = games.live().filter(due=Due.TIMEOUT)
    for seconds in set(timed.values_list("turn_seconds", flat=True)):
        deadline = now + timedelta(seconds=seconds)
        shortened = timed.filter(turn_seconds=seconds, deadline__lt=deadline - HARDLY_BEGUN)
        shortened.update(deadline=deadline, version=F("version") + 1)


def _pulses(now: datetime) -> tuple[dict[str, datetime], dict[str, datetime], datetime | None]:
    """The processes' stamps that are fresh, those that are stale, and the site's."""
    stamps = dict(Pulse.objects.values_list("name", "at"))
    site_up_at = stamps.pop(Pulse.SITE, None)
    fresh = {name: at for name, at in stamps.items() if at > now - STALE_AFTER}
    return fresh, {name: at for name, at in stamps.items() if name not in fresh}, site_up_at


def _make_up_for_outage(now: datetime) -> None:
    _restart_clocks(Game.objects.all(), now)
    members = Member.objects.filter(lobby__in=Lobby.objects.live())
    members.filter(away=False).update(seen_at=now)
    members.filter(away=True).update(seen_at=Greatest("seen_at", Value(now - AWAY_AFTER)))


def _stamp_site(last: datetime | None, latest: datetime) -> None:
    """Of two sweeps that notice one outage, only the first finds the stamp as it `last` was."""
    if last is None:
        Pulse.objects.bulk_create([Pulse(name=Pulse.SITE, at=latest)], ignore_conflicts=True)
        return
    stamped = latest > last and Pulse.objects.filter(name=Pulse.SITE, at=last).update(at=latest)
    if stamped and latest - last > STALE_AFTER:
        _lengthen_slow_clocks(last, latest)
        _put_off_forgetting(last, latest)
        events.outage_ended.send(Pulse, length=latest - last)


def _lengthen_slow_clocks(since: datetime, until: datetime) -> None:
    # A turn can begin while only the sweep is down, and has then lost less than all of that time.
    lost = Value(until) - Greatest("changed_at", Value(since))
    timed = Game.objects.slow().filter(due=Due.TIMEOUT, changed_at__lt=until)
    lock_rows(timed.only("pk"))  # In order, since a deletion locks several of them too.
    timed.update(deadline=F("deadline") + lost, version=F("version") + 1)


def _put_off_forgetting(since: datetime, until: datetime) -> None:
    at_stake = Game.objects.live().filter(kind__in=kinds_with("lost_if_forgotten"))
    waiting = at_stake.filter(deadline=None, changed_at__lt=until)
    lock_rows(waiting.only("pk"))
    waiting.update(changed_at=Least(F("changed_at") + (until - since), Value(until)))
