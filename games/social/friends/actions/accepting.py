"""Turning a challenge into a game."""

import random

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.refusals import Conflict, Forbidden, TooMany
from games.actions.lobby_limits import check_may_join, check_may_open
from games.actions.matchmaking import leave_queue
from games.actions.starting import open_and_deal
from games.models import Lobby, Member, Ruleset
from games.selectors.live_games import on_the_clock
from games.selectors.rulesets import why_not_offered
from games.social.friends.actions import challenge_news
from games.social.friends.actions.access import access_challenge
from games.social.friends.actions.challenges import REPEATS, close, lobby_for
from games.social.friends.actions.pairs import lock_pair, pair_key
from games.social.friends.models import Challenge
from games.social.friends.selectors.people import preferences_of


@transaction.atomic
def accept_challenge(user: User, challenge_id: str, *, program: bool = False) -> Challenge:
    """Its game starts at once. Accepting again gives the same game."""
    challenger = access_challenge(user, challenge_id).challenger
    if challenger == user:
        raise Forbidden(_("Only the player whom you challenged can accept."), "own_challenge")
    user, challenger = lock_pair(user, challenger)
    challenge = access_challenge(user, challenge_id)
    if challenge.answer == Challenge.Answer.ACCEPTED:
        return challenge
    _check_stands(challenge)
    lobby = lobby_for(challenge.ruleset, challenge.turn_seconds, challenge.dice)
    _check_free(challenge, lobby, program=program)
    # The home page names the players of a public game, which would show that they are online.
    lobby.private = not all(preferences_of(one.pk).show_online for one in (user, challenger))
    members = [
        Member(user=challenger, program=challenge.program),
        Member(user=user, program=program),
    ]
    random.shuffle(members)
    challenge.game = open_and_deal(lobby, members).game
    close(challenge, Challenge.Answer.ACCEPTED)
    _answer_crossing(challenge)
    for person, by_api in ((challenger, challenge.program), (user, program)):
        if not (by_api or challenge.slow):
            _stop_seeking(person)
    limits.refund(REPEATS, pair_key(challenger.pk, user.pk))
    challenge_news.tell_of_acceptance(challenge)
    return challenge


def _check_stands(challenge: Challenge) -> None:
    if challenge.answer == Challenge.Answer.WITHDRAWN:
        raise Conflict(_("That challenge has been withdrawn."), "withdrawn")
    if challenge.answer == Challenge.Answer.DECLINED:
        raise Conflict(_("You have declined that challenge."), "declined")
    if not challenge.is_open:
        raise Conflict(_("That challenge has expired."), "expired")
    if challenge.ruleset not in Ruleset.objects.offered_to(challenge.challenger):
        raise Conflict(why_not_offered(challenge.ruleset.slug), "no_ruleset")


def _check_free(challenge: Challenge, lobby: Lobby, *, program: bool) -> None:
    """The challenge stays open, so it can be accepted once they both are."""
    busy = (
        set() if challenge.slow else on_the_clock([challenge.challenger_id, challenge.opponent_id])
    )
    if not program and challenge.opponent_id in busy:
        raise Conflict(_("You are in the middle of a game. Finish it, then accept."), "busy")
    check_may_open(challenge.opponent, lobby)
    not_now = _("%(name)s can’t start another game just now. Try again in a little while.")
    refusal = Conflict(not_now % {"name": challenge.challenger.name}, "busy")
    if not challenge.program and challenge.challenger_id in busy:
        raise refusal
    try:
        check_may_join(challenge.challenger, lobby)
    except TooMany:
        raise refusal from None


def _answer_crossing(accepted: Challenge) -> None:
    """The same challenge the other way has got its game too."""
    crossing = {"challenger": accepted.opponent, "opponent": accepted.challenger}
    for same in Challenge.objects.open().filter(**crossing, **accepted.terms):
        same.game = accepted.game
        close(same, Challenge.Answer.ACCEPTED)


def _stop_seeking(person: User) -> None:
    """They have a live game now, and must not be dealt into another behind it."""
    leave_queue(person)
    for other in Challenge.objects.open().live().filter(challenger=person, program=False):
        close(other, Challenge.Answer.WITHDRAWN)
