from itertools import combinations
from typing import Literal

from games.models.rating import is_rated
from games.selectors.meetings import meeting_after
from games.social.rematches.offer import ASKED, Offer, Stance


def stakes_of(offer: Offer) -> Literal["rated", "unrated", "depends"]:
    """It depends if two at the table have met too often, and it could start without one of them."""
    likely = offer.who(Stance.AGREED, *ASKED)
    user_ids = [player.user_id for player in (likely if len(likely) > 1 else offer.players)]
    if is_rated(meeting_after(offer.game, user_ids)):
        return "rated"
    pairs = combinations(user_ids, 2) if len(user_ids) > 2 else ()
    fewer_could = any(is_rated(meeting_after(offer.game, pair)) for pair in pairs)
    return "depends" if fewer_could else "unrated"
