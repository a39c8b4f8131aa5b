"""Someone's friends, with what each is doing."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import Count, F, Q
from django.utils import timezone

from accounts.models import User
from games.models import Game, Lobby, Member, Seat
from games.models.kinds import kinds_with
from games.models.terms import NOT_SLOW
from games.social.friends.models import Challengers, Preferences, Sighting
from games.social.friends.models.people import ONLINE_FOR
from games.social.friends.selectors.ties import friend_ids
from games.social.models import Knock

INVITATION = "invitation"  # A kind of knock, which is about a lobby's code.


@dataclass(frozen=True)
class Friend:
    person: User
    online: bool
    playing: bool
    watch: str  # The code of the lobby in which they are playing, if that is public.
    takes_challenges: bool
    seated: bool  # At the table that they would be invited to.
    invited: bool


def friends_of(user: User, table: Lobby | None) -> list[Friend]:
    """Those who are online come first."""
    ids = friend_ids(user.pk)
    seen = Sighting.objects.filter(user__in=ids, at__gt=timezone.now() - ONLINE_FOR)
    online = set(seen.values_list("user_id", flat=True))
    playing = _tables_of(online)
    closed = Preferences.objects.filter(user__in=ids, challengers=Challengers.NOBODY)
    no_challenges = set(closed.values_list("user_id", flat=True))
    seated = set(table.members.values_list("user_id", flat=True)) if table else set()
    invited = invited_to(table, user) & ids if table else set()
    friends = [
        Friend(
            person,
            online=person.pk in online,
            playing=person.pk in playing,
            watch=playing.get(person.pk, ""),
            takes_challenges=person.pk not in no_challenges,
            seated=person.pk in seated and person.pk in online,
            invited=person.pk in invited,
        )
        for person in User.objects.filter(pk__in=ids, is_active=True)
    ]
    return sorted(friends, key=lambda friend: (not friend.online, friend.person.name.casefold()))


def invited_to(lobby: Lobby, sender: User) -> set[int]:
    knocks = Knock.objects.showing().filter(kind=INVITATION, about=lobby.code, sender=sender)
    return set(knocks.values_list("user_id", flat=True))


def table_to_invite_to(user: User) -> Lobby | None:
    """Of this person's lobbies with a seat free, the one that they had open last.

    Nobody would want to wait out a slow game that is running, or to join someone's practice.
    """
    gathering = Lobby.objects.filter(
        NOT_SLOW | ~Q(game__status=Game.Status.RUNNING),
        Q(kind__in=kinds_with("waiting_room")) & Q(kind__in=kinds_with("listed")),
        pk__in=user.memberships.values("lobby"),
    )
    with_room = gathering.alias(taken=Count("members")).filter(taken__lt=F("size"))
    own = Member.objects.filter(user=user, program=False, lobby__in=with_room)
    latest = own.select_related("lobby").order_by("-seen_at", "-pk").first()
    return latest.lobby if latest else None


def _tables_of(user_ids: Collection[int]) -> dict[int | None, str]:
    """For each who is in a live game, its lobby's code. That is empty if the lobby is private."""
    seats = Seat.objects.filter(user__in=user_ids, ended_at=None, game__slow_deadline=None)
    rows = seats.order_by("game__changed_at").values_list(
        "user_id", "number", "game__state", "game__lobby__private", "game__lobby__code"
    )
    return {
        user_id: "" if private else code or ""
        for user_id, number, state, private, code in rows
        if state["dice"][number]
    }
