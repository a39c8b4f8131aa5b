"""What a player says to a rematch. Saying it twice is the same as saying it once."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import limits
from accounts.locking import still_open
from accounts.models import User
from accounts.refusals import Conflict, Forbidden
from games.actions import lobbies, matchmaking
from games.actions.lobby_limits import check_may_join
from games.actions.matchmaking_deserters import check_not_sitting_out
from games.models import Game, Lobby
from games.models.rating import is_rated
from games.selectors.live_games import on_the_clock
from games.social.rematches.actions.settling import lock_players, settle
from games.social.rematches.models import Answer, Rematch
from games.social.rematches.offer import SAID_NO, Offer, Player, Stance
from games.social.rematches.selectors.offers import load_offer

# Counted for each person and game: an offer reaches only those who played it.
OFFERS = limits.Limit(
    "rematch offers", 5, 3600, gettext_lazy("You have offered this rematch several times.")
)


def agree(game: Game, user: User, *, by_token: bool = False) -> None:
    """Offers a rematch, or accepts one. The last agreement that is needed starts it."""
    with _answering(game, user) as (lobby, offer):
        if lobby is None:
            if not offer.next_game_id:
                raise Conflict(_("This table has closed."), "closed")
            return
        you = offer.player(user.pk)
        _check_may_agree(lobby, offer, user, by_token)
        if not game.clock.slow:
            matchmaking.leave_queue(user, program=you.seat.program)
        lobby.members.filter(user=user).update(seen_at=timezone.now(), away=False)
        if not offer.seen_by(user.pk).agreed:
            _begin_offer(offer, user)
        _save(you, Answer.Choice.AGREED, by_token=by_token)
        settle(lobby)


def decline(game: Game, user: User) -> None:
    """Or withdraws. Either way, the others may go on without them."""
    with _answering(game, user) as (lobby, offer):
        you = offer.player(user.pk)
        if lobby and offer.seen_by(user.pk).agreed and you.stance not in SAID_NO:
            had_agreed = you.stance == Stance.AGREED
            _save(you, Answer.Choice.WITHDREW if had_agreed else Answer.Choice.DECLINED)
            settle(lobby)


def close_page(game: Game, user: User) -> None:
    """Their agreement now starts nothing until they are seen at the table again.

    A browser cannot tell closing from reloading, and there may be a second tab.
    """
    own = Answer.objects.filter(rematch=game.pk, seat__user=user, choice=Answer.Choice.AGREED)
    own.filter(rematch__next_game=None, by_token=False).update(page_closed_at=timezone.now())


def erase(user: User) -> None:
    Answer.objects.filter(seat__user=user).delete()


@contextmanager
def _answering(game: Game, user: User) -> Iterator[tuple[Lobby | None, Offer]]:
    """There is no lobby once it has closed, or the rematch has started."""
    with transaction.atomic():
        lock_players(game)
        still_open(User.objects.filter(pk=user.pk).first())
        lobby = Lobby.objects.filter(game=game, closed_at=None).first()
        if lobby is None:
            yield None, load_offer(game)
            return
        with lobbies.changing(lobby) as lobby:
            yield lobby, load_offer(game)


def _check_may_agree(lobby: Lobby, offer: Offer, user: User, by_token: bool) -> None:
    you, game = offer.player(user.pk), offer.game
    program = you.seat.program
    if by_token and is_rated(game.meeting) and not program:
        raise Forbidden(_("A token cannot agree to a rated game between people."), "people_only")
    if you.member is None:
        raise Conflict(_("You have left this table."), "left")
    if offer.too_few:
        raise Conflict(_("Everyone else has left this table."), "too_few")
    if not game.clock.slow and matchmaking.unfinished_match(user, program=program):
        message = _("You are in another quick match. Finish it or resign first.")
        raise Conflict(message, "in_a_match")
    if not (game.clock.slow or program or by_token) and on_the_clock([user.pk]):
        raise Conflict(_("You are in the middle of another game. Finish it first."), "busy")
    if game.traits.from_queue:
        check_not_sitting_out(user, program)
    else:
        check_may_join(user, lobby)


def _begin_offer(offer: Offer, user: User) -> None:
    """Those who said no to an earlier one are asked afresh, unless they have said it enough."""
    if offer.nobody_to_ask(user.pk):
        raise Conflict(_("Only someone who declined can offer a rematch now."), "declined")
    limits.spend(OFFERS, f"{user.pk} {offer.game.pk}")
    Rematch.objects.update_or_create(game=offer.game, defaults={"offered_at": timezone.now()})
    kept = [one.seat for one in offer.players if one.done or one.stance == Stance.AGREED]
    Answer.objects.filter(rematch=offer.game.pk).exclude(seat__in=kept).delete()


def _save(player: Player, choice: Answer.Choice, *, by_token: bool = False) -> None:
    seat = player.seat
    own = Answer.objects.filter(seat=seat)
    if player.stance == Stance(choice):  # A repeat does not prolong the offer.
        own.update(page_closed_at=None, by_token=by_token)
        return
    own.delete()
    own.create(rematch_id=seat.game_id, seat=seat, choice=choice, by_token=by_token)
    rematch = Rematch.objects.get(game=seat.game_id)
    before = rematch.declines.pop(str(seat.number), 0)
    if choice == Answer.Choice.DECLINED:
        rematch.declines[str(seat.number)] = before + 1
    rematch.save(update_fields=["declines"])
