"""What each web process does on a timer, for its own sockets and long polls.

Celery cannot do these: they need the process's connections, or must go on while Redis is down.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import Context

from django.conf import settings
from django.utils.module_loading import import_string

from games import events
from games.actions import liveness, presence
from games.api.waiting import LongPoll
from games.consumers import HomeConsumer, LobbyConsumer
from games.consumers.page import PageConsumer, close_if_logged_out, refresh_banner
from games.failures import errors_logged
from games.selectors.versions import versions_of_games, versions_of_lobbies
from games.threads import in_database_thread, in_move_thread

SESSIONS_AT_ONCE = 25
SESSIONS_PAUSE_SECONDS = 0.1

_tasks: list[asyncio.Task[None]] = []
_pulse: str | None = None
_pulse_failed = False


def start() -> None:
    """Call it on the server's event loop. A second call does nothing."""
    if _tasks:
        return
    for job, seconds in (
        (stamp_pulse, 0.5),  # A timeout waits for a stamp later than its deadline.
        (HomeConsumer.refresh_all, 1),
        (refresh_banner, 1),
        (catch_up_pages, 2),
        (catch_up_polls, 2),
        (stamp_presence, presence.STAMP_EVERY.total_seconds()),
        (tell_who_is_online, 5),
        (check_sessions, 60),
        *((import_string(job), seconds) for job, seconds in settings.HEARTBEAT_JOBS.items()),
    ):
        # In an empty context, so that it keeps nothing of the request that started it.
        _tasks.append(asyncio.create_task(_repeat(job, seconds), context=Context()))


async def stamp_pulse() -> None:
    """Tells the clock that a move can reach this process and be saved."""
    global _pulse, _pulse_failed
    failed, _pulse_failed = _pulse_failed, True
    _pulse = await in_move_thread(liveness.stamp_web)(_pulse, failed=failed)
    _pulse_failed = False


async def catch_up_pages() -> None:
    """A process can die between a commit and its event, and Redis can lose an event."""
    pages = [(each.lobby_id, each.page) for each in LobbyConsumer.all_open() if each.page]
    if not pages:
        return
    stored = await in_database_thread(versions_of_lobbies)({lobby_id for lobby_id, _ in pages})
    lobbies, games = set(), set()
    for lobby_id, page in pages:
        room_version, game_version = stored.get(lobby_id, (None, 0))
        if room_version is None or page.room_version < room_version:
            lobbies.add(lobby_id)
        elif page.room_version == room_version and page.table and page.table.version < game_version:
            games.add(page.table.id)
    # One at a time: after an outage they are all behind, and moves need the other threads.
    for lobby_id in lobbies:
        await in_database_thread(events.send_lobby)(lobby_id)
    for game_id in games:
        await in_database_thread(events.send_stored_table)(game_id)


async def catch_up_polls() -> None:
    if polls := LongPoll.all_open():
        stored = await in_database_thread(versions_of_games)({poll.game_id for poll in polls})
        for game_id in {poll.game_id for poll in polls if poll.after < stored.get(poll.game_id, 0)}:
            await in_database_thread(events.send_stored_table)(game_id)


async def stamp_presence() -> None:
    pages = (consumer.page for consumer in LobbyConsumer.all_open())
    if member_ids := {pk for page in pages if page for pk in page.member_ids}:
        await in_database_thread(presence.stamp_members)(member_ids)


async def tell_who_is_online() -> None:
    if user_ids := {page.viewer for page in PageConsumer.all_open() if page.viewer}:
        await in_database_thread(events.people_online.send)(PageConsumer, user_ids=user_ids)


async def check_sessions() -> None:
    """For a session that has expired, or a logout whose event was lost."""
    consumers = PageConsumer.all_open()
    # A few at a time, since checking thousands of signatures at once would stop every table.
    for first in range(0, len(consumers), SESSIONS_AT_ONCE):
        await close_if_logged_out(consumers[first : first + SESSIONS_AT_ONCE])
        await asyncio.sleep(SESSIONS_PAUSE_SECONDS)


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        with errors_logged(job.__name__):
            await job()
        await asyncio.sleep(seconds)
