"""What follows from the answers: a game, a lapse, or a knock on someone's page."""

from collections.abc import Iterable
from contextlib import nullcontext
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.locking import lock_users
from accounts.refusals import Conflict
from games.actions import lobbies, starting
from games.actions.liveness import all_is_well
from games.failures import errors_logged
from games.models import Game, Lobby, Member
from games.social.rematches.actions import asking
from games.social.rematches.models import Answer, Rematch
from games.social.rematches.offer import Offer, Player, Stance
from games.social.rematches.selectors.offers import load_offer

# Nothing starts a slow rematch but an answer, so its offer needs only tidying.
SLOW_REVIEW_EVERY = timedelta(hours=1)


def review_offers() -> None:
    """People walk off, and offers run out, with no request to tell of it. Safe to run twice."""
    due = Rematch.objects.filter(review_at__lte=timezone.now()).select_related("game")
    if not due or not all_is_well():  # In an outage, everyone would seem to have gone.
        return
    for rematch in due:
        with errors_logged(f"game {rematch.game_id}"):
            offer = load_offer(rematch.game)
            told = (_stances(offer), asking.cards_due(offer)) == (rematch.stances, rematch.cards)
            if offer.ready or not told or rematch.game.clock.slow:
                _review(rematch.game)


def cancel_offers(game: Game) -> bool:
    """For staff. Returns whether any stood."""
    return _review(game, cancel=True)


@transaction.atomic
def _review(game: Game, *, cancel: bool = False) -> bool:
    lock_players(game)
    if not Rematch.objects.filter(game=game, review_at__isnull=False).exists():
        return False
    open_lobby = Lobby.objects.filter(game=game, closed_at=None).first()
    with lobbies.changing(open_lobby) if open_lobby else nullcontext() as lobby:
        if cancel or lobby is None:
            _lapse(game, keeping=[])
            _tell(load_offer(game))
        else:
            settle(lobby)
    return True


# What follows is for other actions.


def lock_players(game: Game) -> None:
    """Before the lobby. Nobody can then queue, block, be matched or be banned until the commit."""
    seated = game.seats.exclude(user=None).values_list("user", flat=True)
    locked = lock_users(list(seated))
    if set(seated.all()) - set(locked):  # A guest logged in meanwhile, and their seat moved.
        raise Conflict(_("The table changed just then. Try again."))


def settle(lobby: Lobby) -> None:
    """On a lobby that is locked, as are its players."""
    assert lobby.game
    offer = load_offer(game := lobby.game)
    if offer.ready:
        playing = offer.counted().agreed
        _lapse(game, keeping=playing)
        starting.deal_again(lobby, _next_order(lobby, game, playing))
        Rematch.objects.filter(game=game).update(next_game=lobby.game, review_at=None)
        asking.stop_asking(game)
        asking.tell_of_start(lobby, playing)
    else:
        hopeful = [player for player in offer.agreed if offer.possible_for(player.user_id)]
        _tell(load_offer(game) if _lapse(game, keeping=hopeful) else offer)


def _lapse(game: Game, keeping: Iterable[Player]) -> int:
    agreed = Answer.objects.filter(rematch=game.pk, choice=Answer.Choice.AGREED)
    others = agreed.exclude(seat__in=[player.seat for player in keeping])
    return others.update(choice=Answer.Choice.LAPSED)


def _next_order(lobby: Lobby, game: Game, playing: list[Player]) -> list[Member]:
    """As they sat, with the last opener moved to the end. Bots always stay."""
    people = {player.user_id: player.member for player in playing}
    bots = iter(lobby.members.filter(user=None))
    seats = game.seats.values_list("user", flat=True)
    opener, *rest = [people.get(user_id) if user_id else next(bots) for user_id in seats]
    return [member for member in [*rest, opener] if member]


def _tell(offer: Offer) -> None:
    """The lobby's new version tells the pages at the table. A card reaches any other page."""
    rematch = Rematch.objects.get(game=offer.game)
    wait = SLOW_REVIEW_EVERY if offer.game.clock.slow else timedelta()
    rematch.review_at = timezone.now() + wait if offer.agreed else None
    rematch.stances, rematch.cards = _stances(offer), asking.send_cards(offer, rematch.cards)
    rematch.save()


def _stances(offer: Offer) -> dict[str, Stance]:
    return {str(player.seat.number): player.stance for player in offer.players}
