"""Every way that a game begins."""

import random
from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_users
from accounts.models import User
from accounts.refusals import Conflict, Forbidden
from games.actions import lobbies, turns
from games.actions.change import change_game
from games.actions.hosting import leading, read_level
from games.actions.lobby_limits import check_may_be_dealt_in, check_may_open
from games.engine import MIN_PLAYERS, new_game
from games.engine.dice import new_seed
from games.engine.packing import pack
from games.models import Game, Kind, Lobby, Member, Pool, Ruleset, Seat
from games.models.rating import is_rated
from games.models.terms import Terms
from games.selectors.meetings import meeting_after, next_meeting
from games.selectors.portraits import portraits_of


def start_game(lobby: Lobby, user: User) -> Lobby:
    """With every member, in their order. While the host is away, with whoever is there."""
    with leading(lobby, user) as lobby:
        members = list(lobby.members.all())
        deal(lobby, members if user.pk == lobby.host_id else _there(lobby, members, user))
    return lobby


def play_again(lobby: Lobby, user: User) -> Lobby:
    """With whoever is still there. Those who are away keep their seats for a later game."""
    with lobbies.changing(lobby) as lobby:
        members = list(lobby.members.all())
        if not (lobby.game_id and lobby.led_by(user.pk, members)):
            raise Forbidden(_("Only the host can start the next game."), "not_host")
        deal(lobby, _there(lobby, members, user))
    return lobby


@transaction.atomic
def start_match(
    ruleset: Ruleset, users: Sequence[User], bots: Sequence[str] = (), *, programs: bool = False
) -> Lobby:
    """A quick match: no host, shuffled seats, and rated if everyone and the ruleset allow."""
    rateable = ruleset.rated and not bots and not any(user.is_guest for user in users)
    # Under the players' locks, two matches that start together cannot both be a pair's third.
    meeting = next_meeting(lock_users(user.pk for user in users)) if rateable else 0
    lobby = lobbies.new_lobby(ruleset, kind=Kind.MATCHED, size=len(users) + len(bots))
    members = [Member(user=user, program=programs) for user in users]
    members += [Member(bot=read_level(level)) for level in bots]
    random.shuffle(members)
    return open_and_deal(lobby, members, _pool(members, meeting), meeting)


@transaction.atomic
def start_practice(user: User, ruleset: Ruleset, bots: Sequence[str]) -> Lobby:
    """A private game against bots, which the person opens."""
    lobby = lobbies.new_lobby(
        ruleset, kind=Kind.PRACTICE, size=1 + len(bots), host=user, private=True
    )
    check_may_open(user, lobby)
    members = [Member(user=user), *(Member(bot=read_level(level)) for level in bots)]
    return open_and_deal(lobby, members)


# What follows is for other actions, on a lobby that is locked or not yet saved.


def open_and_deal(lobby: Lobby, members: list[Member], pool: str = "", meeting: int = 0) -> Lobby:
    lobbies.check_size(lobby.size)
    lobby.save()
    deal(lobby, Member.objects.bulk_create(_in_order(lobby, members)), pool, meeting)
    lobby.save()
    return lobby


def open_and_deal_many(
    terms: Terms, parties: Sequence[list[Member]], clock_from: datetime
) -> list[Game]:
    """A lobby with no host, and an unrated game, for each party. They can number over a hundred."""
    opened, members, games, seats = [], [], [], []
    for party, code in zip(parties, lobbies.free_codes(len(parties)), strict=True):
        lobby = Lobby(code=code, size=len(party), **terms.terms() | {"seed": new_seed()})
        members += _in_order(lobby, party)
        game = _next_game(lobby, party)
        game.clock_from = clock_from
        seats += _seats_at(game, party)
        lobby.game, lobby.seed = game, new_seed()
        opened.append(lobby)
        games.append(game)
    Lobby.objects.bulk_create(opened)  # They name their games, which is checked at the commit.
    Member.objects.bulk_create(members)
    Game.objects.bulk_create(games)
    Seat.objects.bulk_create(seats)
    for game in games:
        change_game(game.id, turns.next_round)
    return games


def deal_again(lobby: Lobby, members: list[Member]) -> None:
    """The next game of a table with no host, for these members in this order. The rest leave.

    Their users must be locked too, or two games could both be a pair's last rated one.
    """
    assert lobby.game
    meeting = meeting_after(lobby.game, [m.user_id for m in members if m.user_id])
    lobby.members.exclude(pk__in=[member.pk for member in members]).delete()
    for position, member in enumerate(members):
        member.position, member.away = position, False
    Member.objects.bulk_update(members, ["position", "away"])
    lobby.size = len(members)
    deal(lobby, members, _pool(members, meeting), meeting)


def deal(lobby: Lobby, members: list[Member], pool: str = "", meeting: int = 0) -> None:
    if lobby.playing:
        raise Conflict(_("The game has already started."), "already_started")
    if len(members) < MIN_PLAYERS:
        raise Conflict(_("A game needs two players. Invite someone, or add a bot."), "too_few")
    check_may_be_dealt_in(members, lobby)
    game = _next_game(lobby, members)
    game.pool, game.meeting = pool, meeting
    game.save(force_insert=True)
    Seat.objects.bulk_create(_seats_at(game, members))
    change_game(game.id, turns.next_round)
    lobby.game, lobby.seed = game, new_seed()


def _in_order(lobby: Lobby, members: list[Member]) -> list[Member]:
    portraits = portraits_of(members)
    for position, member in enumerate(members):
        member.lobby, member.position, member.portrait = lobby, position, portraits[position]
    return members


def _next_game(lobby: Lobby, members: list[Member]) -> Game:
    state = pack(new_game(lobby.rules, len(members)))
    return Game(lobby=lobby, state=state, **lobby.terms() | {"shake": lobby.waits_for_shake})


def _seats_at(game: Game, members: list[Member]) -> list[Seat]:
    return [
        Seat(
            game=game,
            number=number,
            user_id=m.user_id,
            name=m.name,
            name_number=m.name_number,
            portrait=m.portrait,
            bot=m.bot,
            program=m.program,
            away=m.away and not game.clock.slow,
        )
        for number, m in enumerate(members)
    ]


def _pool(members: list[Member], meeting: int) -> str:
    programs = any(member.program for member in members)
    return Pool.of(len(members), programs=programs) if is_rated(meeting) else ""


def _there(lobby: Lobby, members: list[Member], user: User) -> list[Member]:
    """A slow game needs nobody to be there as it starts."""
    return [m for m in members if lobby.clock.slow or not m.away or m.user_id == user.pk]
