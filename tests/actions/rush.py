"""A crowd that queues and cancels at one instant. It runs inside a site, beside its workers."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from threading import Event, Semaphore

from celery import current_app
from django.db import connection

from accounts.models import User
from games.actions.matchmaking import ask_about_ticket, join_queue, leave_queue
from games.models import Ruleset, Seat, Ticket
from tests.harness.processes import wait_until
from tests.playing import race

CONNECTIONS = Semaphore(16)


def rush(people):
    """For each person: the game that they were told of, and the games that they sit in."""
    ruleset = Ruleset.objects.get(slug="pirate")
    users = [User.objects.create_user(f"sailor {number}") for number in range(people)]
    over = Event()
    with ThreadPoolExecutor() as pool:
        pool.submit(keep_workers_racing, over)
        try:
            told = race(*(partial(visit, user, ruleset, random.Random(user.pk)) for user in users))
        finally:
            over.set()
    seats = Seat.objects.values_list("game_id", flat=True)
    return [(game, list(seats.filter(user=user))) for user, game in zip(users, told, strict=True)]


def keep_workers_racing(over):
    """Beat's one task a second would seldom have both workers at the same tickets."""
    while not over.wait(0.2):
        for _ in range(2):
            current_app.send_task("games.tasks.make_matches", expires=1)


def visit(user, ruleset, rng):
    """Presses Play, perhaps in two tabs at once. Half the people then cancel, and the rest stay."""
    join = partial(request, join_queue, user, ruleset, rng.choice([None, 2, 2, 3]))
    race(join, join) if rng.random() < 0.2 else join()
    if rng.random() < 0.5:
        time.sleep(rng.random())
    else:
        wait_until(lambda: time.sleep(1) or request(done_waiting, user), timeout=300)
    ticket = request(leave_queue, user)
    return ticket and ticket.game_id


def done_waiting(user):
    ticket = ask_about_ticket(user)
    return not (ticket and ticket.waiting) or Ticket.objects.waiting().count() < 4


def request(action, *arguments):
    """Holds one of the pool's connections for no longer than a view would."""
    with CONNECTIONS, closing(connection):
        return action(*arguments)
