"""Sending a challenge, and every way that one ends without a game."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import limits
from accounts.locking import lock_users
from accounts.models import User
from accounts.refusals import Conflict, Forbidden, Refusal, TooMany
from games.actions import lobbies
from games.actions.lobby_limits import check_may_join
from games.actions.terms import set_terms
from games.models import Kind, Lobby, Ruleset
from games.social.actions import refresh_pages
from games.social.friends.actions import challenge_news
from games.social.friends.actions.access import access_challenge
from games.social.friends.actions.pairs import (
    check_not_blocking,
    is_blocked_by,
    lock_pair,
    pair_key,
)
from games.social.friends.models import Challenge, Challengers
from games.social.friends.selectors.people import preferences_of
from games.social.friends.selectors.relations import are_friends

CHALLENGES = limits.Limit("challenges", 60, 3600, gettext_lazy("You have sent many challenges."))
REPEATS = limits.Limit(
    "challenges to one", 10, 3600, gettext_lazy("You have challenged this player many times.")
)
DECLINES = limits.Limit(
    "declined challenges", 3, 3600, gettext_lazy("This player has declined several challenges.")
)
MAX_OPEN = 10
LIVE_OPEN_FOR = timedelta(minutes=10)
SLOW_OPEN_FOR = timedelta(days=3)


@transaction.atomic
def send_challenge(
    user: User,
    opponent: User,
    ruleset: Ruleset,
    turn_seconds: int | None = None,
    *,
    dice: int | None = None,
    program: bool = False,
) -> Challenge:
    """It replaces the last one to that person, unless it is the same, and then it is that one."""
    if user == opponent:
        raise Refusal(_("You can’t challenge yourself."))
    user, opponent = lock_pair(user, opponent)
    check_not_blocking(user, opponent)
    lobby = lobby_for(ruleset, turn_seconds, dice)
    check_may_join(user, lobby)
    now = timezone.now()
    challenge = Challenge(
        challenger=user,
        opponent=opponent,
        ruleset=ruleset,
        turn_seconds=lobby.turn_seconds,
        dice=None if dice == ruleset.dice else dice,
        program=program,
        delivered=_reaches(user, opponent),
        sent=now,
        expires=now + (SLOW_OPEN_FOR if lobby.clock.slow else LIVE_OPEN_FOR),
    )
    _count(user, opponent)
    if last := Challenge.objects.open().filter(challenger=user, opponent=opponent).first():
        if last.terms == challenge.terms and last.program == program:
            return _sent_again(last, delivered=challenge.delivered)
        close(last, Challenge.Answer.WITHDRAWN)
    challenge.save(force_insert=True)
    challenge_news.tell_of_challenge(challenge)
    return challenge


@transaction.atomic
def decline_challenge(user: User, challenge_id: str) -> Challenge:
    """The challenger's withdraws it. One that has already come to nothing is left as it is."""
    found = access_challenge(user, challenge_id)
    lock_users([found.challenger_id, found.opponent_id])
    challenge = access_challenge(user, challenge_id)
    if challenge.answer == Challenge.Answer.ACCEPTED:
        raise Conflict(_("That challenge has been accepted, and its game has begun."), "accepted")
    if challenge.is_open and user == challenge.challenger:
        close(challenge, Challenge.Answer.WITHDRAWN)
    elif challenge.is_open:
        close(challenge, Challenge.Answer.DECLINED)
        limits.spend(DECLINES, pair_key(challenge.challenger_id, user.pk))
        challenge_news.tell_of_decline(challenge)
    return challenge


@transaction.atomic
def remove_challenge(challenge: Challenge) -> None:
    """For staff. Any game that it led to goes on."""
    lock_users([challenge.challenger_id, challenge.opponent_id])
    challenge_news.take_back_challenge(challenge)
    challenge.delete()
    refresh_pages(challenge.challenger_id, challenge.opponent_id)


# What follows is for other actions, on users whose rows are locked.


def lobby_for(ruleset: Ruleset, turn_seconds: int | None, dice: int | None) -> Lobby:
    """It is not saved. Terms that cannot be played are refused."""
    lobby = lobbies.new_lobby(ruleset, kind=Kind.CHALLENGE, size=2)
    house_rules = None if dice is None else {"dice": dice}
    set_terms(lobby, [], house_rules=house_rules, turn_seconds=turn_seconds, shake=None)
    return lobby


def close(challenge: Challenge, answer: Challenge.Answer) -> None:
    challenge_news.take_back_challenge(challenge)
    challenge.answer = answer
    # Not `save`, which fails if the row has just gone with the other person's account.
    Challenge.objects.filter(pk=challenge.pk).update(answer=answer, game=challenge.game)
    refresh_pages(challenge.challenger_id, challenge.opponent_id)


def _sent_again(challenge: Challenge, *, delivered: bool) -> Challenge:
    """Whatever stopped it the first time may have gone."""
    if delivered and not challenge.delivered:
        challenge.delivered = True
        challenge.save(update_fields=["delivered"])
        challenge_news.tell_of_challenge(challenge)
    return challenge


def _reaches(user: User, opponent: User) -> bool:
    """Only a friend, who cannot be blocked, is told of a preference. To others both look alike."""
    wanted = preferences_of(opponent.pk).challengers
    if not are_friends(user.pk, opponent.pk):
        return wanted == Challengers.ANYONE and not is_blocked_by(user, opponent)
    if wanted == Challengers.NOBODY:
        message = _("%(name)s is not taking challenges.")
        raise Forbidden(message % {"name": opponent.name}, "no_challenges")
    return True


def _count(user: User, opponent: User) -> None:
    others = Challenge.objects.open().filter(challenger=user).exclude(opponent=opponent)
    if settings.RATE_LIMITS and others.count() >= MAX_OPEN:
        message = _("You have %(most)d challenges waiting for an answer. Withdraw one first.")
        raise TooMany(message % {"most": MAX_OPEN})
    limits.check(DECLINES, pair_key(user.pk, opponent.pk))
    limits.spend(CHALLENGES, str(user.pk))
    limits.spend(REPEATS, pair_key(user.pk, opponent.pk))
