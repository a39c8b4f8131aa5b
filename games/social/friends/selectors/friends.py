"""Someone's friends, with what each is doing."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Exists, F, OuterRef, Q
from django.utils import timezone

from accounts.models import User
from games.models import Game, Lobby, Member
from games.models.kinds import kinds_with
from games.models.terms import NOT_SLOW
from games.selectors.live_games import live_seats
from games.social.friends.models import Challengers, Preferences, Sighting
from games.social.friends.models.people import ONLINE_FOR
from games.social.friends.selectors.relations import friend_ids
from games.social.selectors import present_at

INVITATION = "invitation"  # A kind of knock, which is about a lobby's code.
INVITED_FOR = timedelta(minutes=5)  # Then they can be asked to that table again.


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
    seated = present_at(table) if table else set()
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
    """Whatever has become of their cards, since dismissing one would show that they are online."""
    lately = sender.knocks_sent.filter(sent__gt=timezone.now() - INVITED_FOR)
    knocks = lately.filter(kind=INVITATION, about=lobby.code)
    return set(knocks.values_list("user_id", flat=True))


def table_to_invite_to(user: User) -> Lobby | None:
    """Of this person's lobbies with a seat free, the one that they had open last.

    Nobody would want to wait out a running slow game, to join someone's practice, or to find the
    end of a game that everyone has wandered off from. A crew's table lets people into the crew, so
    they are invited to it only from the table itself.
    """
    gathering = Lobby.objects.filter(
        NOT_SLOW | ~Q(game__status=Game.Status.RUNNING),
        Q(kind__in=kinds_with("waiting_room")) & Q(kind__in=kinds_with("listed")),
        ~Q(kind__in=kinds_with("own_limit")),
        Q(game=None) | Exists(Member.objects.filter(lobby=OuterRef("pk"), bot="", away=False)),
        pk__in=user.memberships.values("lobby"),
    )
    with_room = gathering.alias(taken=Count("members")).filter(taken__lt=F("size"))
    own = Member.objects.filter(user=user, program=False, lobby__in=with_room)
    latest = own.select_related("lobby").order_by("-seen_at", "-pk").first()
    return latest.lobby if latest else None


def _tables_of(user_ids: Collection[int]) -> dict[int | None, str]:
    """For each who is in a live game, its lobby's code. That is empty if the lobby is private."""
    tables = {seat.user_id: seat.game.lobby for seat in reversed(live_seats(user_ids))}
    return {pk: lobby.code if lobby and not lobby.private else "" for pk, lobby in tables.items()}
