"""Why a choice is worth what it is, in a sentence."""

from collections.abc import Sequence

from games.bots.position import Position
from games.engine import Bid
from games.engine.reasons import Reason
from games.review.appraisal import Appraisal
from games.review.chances import percent


def explain(
    position: Position, appraisal: Appraisal, appraisals: Sequence[Appraisal], names: Sequence[str]
) -> Reason:
    """Speaks to the player as "you". `appraisals` is from `appraise`; `names` is by seat."""
    if isinstance(appraisal.choice, Bid):
        return Reason("It is true %(odds)s of the time.", odds=percent(appraisal.read))
    return Reason("It wins %(odds)s of the time.", odds=percent(appraisal.read))
