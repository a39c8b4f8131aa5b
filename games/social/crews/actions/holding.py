"""The locks under which a crew changes, in the order that `accounts.locking` gives."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_rows, lock_users, still_open
from accounts.models import User
from accounts.refusals import Forbidden, NotFound
from games.models import Lobby
from games.social.actions import refresh_pages
from games.social.crews.actions.access import not_a_member
from games.social.crews.models import Crew
from games.social.crews.selectors.crews import open_tables


class Held(NamedTuple):
    """All locked, and read afresh."""

    crew: Crew
    members: dict[int, User]  # By id, the longest-standing first.
    table: Lobby | None  # The open one.


@contextmanager
def holding(crew: Crew, user: User | None = None) -> Iterator[Held]:
    """`user` is whoever acts, unless that is staff.

    Its people and its table are locked before the crew, so they can change in between. It then
    lets go of everything and starts again. Those who were removed count, as a new table lists them.
    """
    while True:
        with transaction.atomic():
            member_ids, removed_ids, table_ids = before = _people_and_tables(crew)
            users = lock_users([*member_ids, *removed_ids, *([user.pk] if user else [])])
            tables = lock_rows(Lobby.objects.filter(pk__in=table_ids))
            if not (locked := lock_rows(Crew.objects.filter(pk=crew.pk))):
                raise NotFound(_("This crew has been disbanded."), "disbanded")
            if _people_and_tables(crew) == before:
                if user:
                    still_open(users.get(user.pk))
                members = {pk: users[pk] for pk in member_ids}
                yield Held(locked[0], members, tables[0] if tables else None)
                return
            transaction.set_rollback(True)


@contextmanager
def as_member(crew: Crew, user: User) -> Iterator[Held]:
    with holding(crew, user) as held:
        if user.pk not in held.members:
            raise not_a_member()
        yield held


@contextmanager
def as_owner(crew: Crew, user: User) -> Iterator[Held]:
    with as_member(crew, user) as held:
        check_owner(held.crew, user)
        yield held


def check_owner(crew: Crew, user: User) -> None:
    if crew.owner_id != user.pk:
        raise Forbidden(_("Only the crew’s owner can do that."), "not_owner")


def show_change(crew: Crew) -> None:
    """Members who have the crew's page open see it at once."""
    refresh_pages(*crew.memberships.values_list("user_id", flat=True))


def _people_and_tables(crew: Crew) -> tuple[list[int], set[int], list[int]]:
    members = crew.memberships.values_list("user_id", flat=True)
    removed = crew.removed.values_list("pk", flat=True)
    return list(members), set(removed), list(open_tables(crew).values_list("pk", flat=True))
